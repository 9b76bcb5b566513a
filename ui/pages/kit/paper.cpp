#include "ui/pages/kit/paper.h"

#include <QLocale>

namespace hexapawn {
namespace {

/// As in "US".
QString paperRegion() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return QLocale::territoryToCode(QLocale::system().territory());
#else
    // QLocale ignores LC_PAPER, and nl_langinfo ignores a locale that has not been generated.
    for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty()) {
            return name.section(u'_', 1).left(2);
        }
    }
    return {};
#endif
}

} // namespace

QPageSize::PageSizeId localPaper() {
    // The regions to which glibc's locales give Letter.
    const QStringList letter{"BO", "CA", "CL", "CO", "CR", "GT", "MX",
                             "NI", "PA", "PH", "PR", "SV", "US", "VE"};
    return letter.contains(paperRegion()) ? QPageSize::Letter : QPageSize::A4;
}

} // namespace hexapawn
