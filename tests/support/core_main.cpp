#include "tests/support/suite.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return hexapawn::test::Suite::run(QCoreApplication::arguments());
}
