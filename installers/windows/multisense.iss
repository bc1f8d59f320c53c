; Inno Setup 6. bundle.py defines Version and Stage.
; The records are in %LOCALAPPDATA%\MultiSense, which no upgrade or removal touches.

[Setup]
AppId=org.multisense.app
AppName=MultiSense
AppVersion={#Version}
PrivilegesRequired=lowest
DefaultDirName={autopf}\MultiSense
; A fixed folder: an upgrade empties its subfolders.
DisableDirPage=yes
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
SetupIconFile={#Stage}\multisense.ico
UninstallDisplayIcon={app}\multisense.ico
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
Type: filesandordirs; Name: "{app}\runtime"
Type: filesandordirs; Name: "{app}\licences"

[Files]
Source: "{#Stage}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\MultiSense"; Filename: "{app}\runtime\pythonw.exe"; Parameters: "-I -X utf8 -m multisense"; WorkingDir: "{userdocs}"; IconFilename: "{app}\multisense.ico"
Name: "{autodesktop}\MultiSense"; Filename: "{app}\runtime\pythonw.exe"; Parameters: "-I -X utf8 -m multisense"; WorkingDir: "{userdocs}"; IconFilename: "{app}\multisense.ico"

[UninstallDelete]
Type: filesandordirs; Name: "{app}\runtime"
