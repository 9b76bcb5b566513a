#include "tests/support/suite.h"

#include <QMap>

namespace hexapawn::test {

namespace {

QMap<QString, Suite::Make>& suites() {
    static QMap<QString, Suite::Make> all;
    return all;
}

} // namespace

Suite::Suite(const char* file, Make make) {
    suites()[QString::fromUtf8(file).section(u'/', -1).remove("_test.cpp")] = make;
}

int Suite::run(QStringList arguments) {
    const Make make = suites().value(arguments.value(1));
    if (make == nullptr) {
        qCritical("Name a suite: %s", qPrintable(suites().keys().join(u' ')));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}

} // namespace hexapawn::test
