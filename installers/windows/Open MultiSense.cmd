@start "" "%~dp0runtime\pythonw.exe" -I -X utf8 -m multisense
