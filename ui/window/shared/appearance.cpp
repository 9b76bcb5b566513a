#include "ui/window/shared/appearance.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/typeface.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QPixmapCache>
#include <QStyleHints>
#include <QToolTip>
#include <QTranslator>

namespace hexapawn::appearance {
namespace {

/// Resolves `bead(s)`, so that English needs no translation file.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int count) const override {
        return count < 0 ? QString()
                         : QString::fromUtf8(source).replace(QStringLiteral("(s)"),
                                                             count == 1 ? "" : "s");
    }
};

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    QApplication::setPalette(QPalette()); // An empty palette brings back the system's.
    return &Theme::current() == &Theme::dark();
}

} // namespace

void install(Style::Pointer pointer) {
    QApplication::setStyle(new Style(pointer));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/" HEXAPAWN_APP_ID ".png")));
    QCoreApplication::installTranslator(new EnglishPlurals(qApp));
    // The board alone takes some 8 MB on a 4K screen.
    QPixmapCache::setCacheLimit(48 * 1024);
}

void applyTheme(ThemeChoice choice) {
    const bool dark = choice == ThemeChoice::System ? systemIsDark() : choice == ThemeChoice::Dark;
    const QPalette palette = (dark ? Theme::dark() : Theme::light()).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void applyPreferences(const Settings& settings, PlayModel& play) {
    Typeface::useSystem(settings.prefers(Preference::SystemTypeface));
    play.playback.setLessMotion(settings.prefers(Preference::LessMotion));
    play.options.setPlain(settings.prefers(Preference::PlainView));
}

void applyProjectorFont(QSize screen) {
    static std::optional<QFont> usual;
    if (usual) {
        QApplication::setFont(*std::exchange(usual, std::nullopt));
    }
    const int size = std::min(screen.width() / 96, screen.height() / 54);
    if (QFont font = QApplication::font(); size > emOf(font)) {
        usual = font;
        font.setPixelSize(size);
        QApplication::setFont(font);
    }
}

QStringList languages() {
    QStringList codes{QStringLiteral("en")};
    for (const QFileInfo& file : QDir(QStringLiteral(":/translations")).entryInfoList()) {
        codes << file.baseName().section(u'_', 1);
    }
    return codes;
}

QString bestLanguage(const QStringList& wanted, const QStringList& available) {
    for (const QString& tag : wanted) {
        for (const QString& code : {QLocale(tag).name(), tag.section(u'-', 0, 0)}) {
            if (available.contains(code)) {
                return code;
            }
        }
    }
    return QStringLiteral("en");
}

QString nameOfLanguage(const QString& code) {
    // For these, Qt's name has a country in it.
    static const QHash<QString, QString> plain{{"en", "English"}, {"es", "Español"}};
    const QString name = plain.value(code, QLocale(code).nativeLanguageName());
    return name.left(1).toUpper() + name.mid(1);
}

QString applyLanguage(const QString& code) {
    QString language = languages().contains(code)
                           ? code
                           : bestLanguage(QLocale::system().uiLanguages(), languages());
    const QLocale locale(language);
    QLocale::setDefault(QLocale::system().language() == locale.language() ? QLocale::system()
                                                                          : locale);

    const QString name = QStringLiteral("language");
    // Not `qApp`: the command line is read before there is a QApplication.
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(name));
    if (language == u"en") {
        return language;
    }
    for (const QString& catalogue :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
          QStringLiteral(":/translations/hexapawn_")}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName(name);
        if (translator->load(catalogue + language)) {
            QCoreApplication::installTranslator(translator);
        }
    }
    return language;
}

} // namespace hexapawn::appearance
