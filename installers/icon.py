"""`icon.py SVG TARGET`: draws the icon as an .ico or .icns file. The bundle's Python runs it."""

import sys

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QIcon, QImage

if __name__ == "__main__":
    app = QGuiApplication(["icon", "-platform", "offscreen"])
    drawn = QIcon(sys.argv[1]).pixmap(QSize(1024, 1024)).toImage()
    drawn.convertTo(QImage.Format.Format_RGBA8888)
    Image.frombytes("RGBA", (drawn.width(), drawn.height()), bytes(drawn.bits())).save(sys.argv[2])
