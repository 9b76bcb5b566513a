; Installs for the current user alone, and so needs no administrator. The script "package" gives
; VERSION, FILES (a folder), REMOVALS (a script that deletes those files), LAUNCHER (from
; uninstall.nsi) and OUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hexapawn"
!define BRAIN "Hexapawn.Brain"

Name Hexapawn
OutFile "${OUT}"
BrandingText "Hexapawn ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Hexapawn"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Hexapawn
VIAddVersionKey /LANG=0 FileDescription "Hexapawn Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Hexapawn developers"

!define MUI_ICON ../icons/org.hexapawn.Hexapawn.ico
!define MUI_UNICON ${MUI_ICON}
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\hexapawn.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(brainsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The language of Windows chooses; the first serves all others. The others are model-translated, and
; as formal as NSIS's own.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE SpanishInternational
LangString welcome ${LANG_ENGLISH} "Play against 24 matchboxes, and watch them learn.$\r$\n$\r$\nThis installs Hexapawn ${VERSION} for your account. It needs no administrator, and keeps any brains that you have."
LangString welcome ${LANG_GERMAN} "Spielen Sie gegen 24 Streichholzschachteln und sehen Sie zu, wie sie lernen.$\r$\n$\r$\nHexapawn ${VERSION} wird für Ihr Konto installiert. Dazu ist kein Administrator nötig, und vorhandene Gehirne bleiben erhalten."
LangString welcome ${LANG_FRENCH} "Jouez contre 24 boîtes d'allumettes et regardez-les apprendre.$\r$\n$\r$\nHexapawn ${VERSION} sera installé pour votre compte. Aucun administrateur n'est nécessaire, et vos cerveaux sont conservés."
LangString welcome ${LANG_SPANISHINTERNATIONAL} "Juegue contra 24 cajas de cerillas y mire cómo aprenden.$\r$\n$\r$\nHexapawn ${VERSION} se instalará para su cuenta. No hace falta un administrador, y sus cerebros se conservan."
LangString brainsStay ${LANG_ENGLISH} "Hexapawn will be removed. Your brains and settings stay."
LangString brainsStay ${LANG_GERMAN} "Hexapawn wird entfernt. Ihre Gehirne und Einstellungen bleiben erhalten."
LangString brainsStay ${LANG_FRENCH} "Hexapawn va être supprimé. Vos cerveaux et vos réglages sont conservés."
LangString brainsStay ${LANG_SPANISHINTERNATIONAL} "Hexapawn se va a desinstalar. Sus cerebros y ajustes se conservan."
LangString brainFile ${LANG_ENGLISH} "Hexapawn brain"
LangString brainFile ${LANG_GERMAN} "Hexapawn-Gehirn"
LangString brainFile ${LANG_FRENCH} "Cerveau Hexapawn"
LangString brainFile ${LANG_SPANISHINTERNATIONAL} "Cerebro de Hexapawn"
LangString stillOpen ${LANG_ENGLISH} "Hexapawn is still open, or its folder cannot be changed. Close Hexapawn and try again."
LangString stillOpen ${LANG_GERMAN} "Hexapawn ist noch geöffnet, oder sein Ordner lässt sich nicht ändern. Schließen Sie Hexapawn und versuchen Sie es noch einmal."
LangString stillOpen ${LANG_FRENCH} "Hexapawn est encore ouvert, ou son dossier ne peut pas être modifié. Fermez Hexapawn et réessayez."
LangString stillOpen ${LANG_SPANISHINTERNATIONAL} "Hexapawn sigue abierto, o su carpeta no se puede modificar. Cierre Hexapawn e inténtelo de nuevo."

; Both programs hold this library while they run. Going on would leave half of each version.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(stillOpen)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; A silent install would otherwise pass over a file that cannot be written.
AllowSkipFiles off

Section
    !insertmacro RequireClosed
    ; Only the version that is there knows which files are its own.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    File "${LAUNCHER}"
    WriteUninstaller "$INSTDIR\remover.exe"
    CreateShortcut "$SMPROGRAMS\Hexapawn.lnk" "$INSTDIR\hexapawn.exe"

    WriteRegStr HKCU "Software\Classes\.hexapawn" "" ${BRAIN}
    WriteRegStr HKCU "Software\Classes\${BRAIN}" "" "$(brainFile)"
    WriteRegStr HKCU "Software\Classes\${BRAIN}\DefaultIcon" "" "$INSTDIR\hexapawn.exe,0"
    WriteRegStr HKCU "Software\Classes\${BRAIN}\shell\open\command" "" '"$INSTDIR\hexapawn.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${ENTRY}" DisplayName Hexapawn
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\hexapawn.exe,0"
    WriteRegStr HKCU "${ENTRY}" Publisher "Hexapawn developers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RequireClosed
    ; File by file, since somebody may keep a brain in this folder.
    !include "${REMOVALS}"
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /UPGRADE $1
    ${IfNot} ${Errors}
        Return
    ${EndIf}

    ; Both may still be on their way out, after starting this copy.
    ${For} $0 1 50
        ClearErrors
        Delete "$INSTDIR\remover.exe"
        Delete "$INSTDIR\uninstall.exe"
        ${IfNotThen} ${Errors} ${|} ${Break} ${|}
        Sleep 100
    ${Next}
    RMDir $INSTDIR
    ; A later install into another folder has taken over the rest.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Hexapawn.lnk"
        ReadRegStr $0 HKCU "Software\Classes\.hexapawn" ""
        ${If} $0 == ${BRAIN}
            DeleteRegKey HKCU "Software\Classes\.hexapawn"
        ${EndIf}
        DeleteRegKey HKCU "Software\Classes\${BRAIN}"
        DeleteRegKey HKCU "${ENTRY}"
        !insertmacro AnnounceFileTypes
    ${EndIf}
SectionEnd
