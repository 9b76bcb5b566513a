#include "ui/look/paint/typeface.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QPixmapCache>

namespace hexapawn {

namespace {

bool& usesSystemTypeface() {
    static bool system = false;
    return system;
}

} // namespace

void Typeface::useSystem(bool system) {
    usesSystemTypeface() = system;
    QPixmapCache::clear(); // Some pictures have letters in them.
}

QFont Typeface::forReading(double pixels) {
    QFont font = QGuiApplication::font();
    if (usesSystemTypeface()) {
        font.setPixelSize(qRound(pixels));
        return font;
    }
    static const QStringList families = [] {
        QFontDatabase::addApplicationFont(QStringLiteral(":/fonts/Andika-Bold.ttf"));
        return QFontDatabase::applicationFontFamilies(
            QFontDatabase::addApplicationFont(QStringLiteral(":/fonts/Andika-Regular.ttf")));
    }();
    constexpr double smallerLook = 1.07;
    font.setFamilies(families);
    font.setPixelSize(qRound(smallerLook * pixels));
    return font;
}

} // namespace hexapawn
