; uninstall.exe, which only starts remover.exe. An uninstaller of NSIS hands over to a copy of itself
; and exits with 0 before any of its script has run, so it cannot tell a silent caller of a refusal.
Target amd64-unicode
RequestExecutionLevel user

!include FileFunc.nsh
!include LogicLib.nsh

Name Hexapawn
OutFile "${OUT}"
Icon ../icons/org.hexapawn.Hexapawn.ico

Function .onInit
    ; Both programs hold this library while they run.
    ${If} ${Silent}
    ${AndIf} ${FileExists} "$EXEDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$EXEDIR\Qt6Core.dll" a
        ${If} ${Errors}
            SetErrorLevel 2
            Quit
        ${EndIf}
        FileClose $0
    ${EndIf}

    ${GetParameters} $0
    ClearErrors
    ExecWait '"$EXEDIR\remover.exe" $0' $1
    ${IfThen} ${Errors} ${|} StrCpy $1 2 ${|}
    SetErrorLevel $1
    Quit
FunctionEnd

Section
SectionEnd
