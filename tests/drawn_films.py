"""Invented chest films, for the tests that must run without real ones."""

import io

import numpy as np
from PIL import Image
from pydicom import Dataset, dcmread
from pydicom.dataset import FileMetaDataset
from pydicom.fileset import FileSet
from pydicom.uid import ComputedRadiographyImageStorage, ExplicitVRLittleEndian


def drawn_film(seed=0, *, opacity=False, shape=(200, 240)):
    """Two ribbed lungs and a heart. No turn or mirroring of it is the same picture."""
    y, x = np.mgrid[-1 : 1 : shape[0] * 1j, -1 : 1 : shape[1] * 1j]

    def blob(across, down, width, height):
        return np.exp(-((((x - across) / width) ** 2 + ((y - down) / height) ** 2) ** 2))

    lungs = blob(-0.4, -0.1, 0.3, 0.65) + blob(0.4, -0.1, 0.3, 0.65)
    pixels = 170 + 30 * y - 60 * x**6 - lungs * (110 + 20 * np.sin(25 * y - 9 * x**2))
    pixels += 70 * blob(0.2, 0.3, 0.25, 0.25) + 90 * opacity * blob(-0.4, 0.1, 0.25, 0.3)
    pixels += np.random.default_rng(seed).normal(0, 1, shape)
    return np.interp(pixels, (pixels.min(), pixels.max()), (0, 255)).round().astype(np.uint8)


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    (image if isinstance(image, Image.Image) else Image.fromarray(image)).save(
        file, kind, **options
    )
    return file.getvalue()


def dicom(pixels, bits, photometric="MONOCHROME2", *, compress=None, **tags):
    dataset = Dataset()
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = ExplicitVRLittleEndian
    dataset.SOPClassUID, dataset.PatientName = ComputedRadiographyImageStorage, "Okafor^Amara"
    dataset.set_pixel_data(pixels, photometric, bits)
    if compress:
        dataset.compress(compress)
    dataset.update(tags)
    file = io.BytesIO()
    dataset.save_as(file, enforce_file_format=True)
    return file.getvalue()


def write_disc(folder, *films):
    """A DICOMDIR and its files. Each film is its pixels and its tags."""
    disc = FileSet()
    for number, (pixels, tags) in enumerate(films, 1):
        required = {
            "PatientID": "7", "StudyID": "1", "StudyDate": "20260105", "StudyTime": "0900",
            "StudyInstanceUID": f"1.{number}", "SeriesInstanceUID": f"2.{number}",
            "Modality": "CR", "SeriesNumber": 1, "InstanceNumber": 1,
        }  # fmt: skip
        disc.add(dcmread(io.BytesIO(dicom(pixels, 8, **required | tags))))
    disc.write(folder)
    return folder


def write_film_folder(folder, patients=8):
    """As the research export lays it out. Odd patients have pneumonia."""
    folder.mkdir(parents=True, exist_ok=True)
    lines = ["file,label,patient,age_months"]
    for number in range(patients):
        (folder / f"{number}.png").write_bytes(encoded(drawn_film(number, opacity=number % 2)))
        lines.append(f"{number}.png,{('normal', 'pneumonia')[number % 2]},p{number},24")
    (folder / "manifest.csv").write_text("\n".join(lines) + "\n")
    return folder
