set(CPACK_PACKAGE_NAME hexapawn)
set(CPACK_PACKAGE_VENDOR "Hexapawn developers")
set(CPACK_PACKAGE_DESCRIPTION
    "Martin Gardner's matchbox learning machine. Beat it at a game of three pawns
a side, and it gives up the bead that made it lose, until it cannot be beaten.
It comes with a coach, a learning curve, experiments and a printable kit.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The scan finds libraries, but not plugins, fonts, Qt's own translations or desktop databases.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
# Nor does it find the libraries for sound and speech, which are loaded on demand, or a voice.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS
    ", libpulse0, libspeechd2, speech-dispatcher, speech-dispatcher-espeak-ng")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, desktop-file-utils")

include(CPack)
