"""For file dialogs and folder searches, with no decoder loaded. Decoding goes by the content."""

SOUNDS = (
    *(".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".mp4", ".aac", ".webm"),
    *(".amr", ".3gp", ".aiff", ".caf", ".wma"),
)
IMAGES = (
    *(".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp", ".webp", ".heic", ".heif"),
    *(".dcm", ".dicom"),
)
