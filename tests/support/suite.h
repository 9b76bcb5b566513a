#pragma once

#include <QObject>
#include <QTest>

#include <memory>

#define TEST_SUITE(Class)                                                                          \
    const hexapawn::test::Suite suiteOf##Class(                                                    \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

namespace hexapawn::test {

/// The tests of one file, NAME_test.cpp. Many files share a program, since that builds faster.
class Suite {
public:
    using Make = std::unique_ptr<QObject> (*)();

    Suite(const char* file, Make make);

    /// Runs the suite that the first argument names. The other arguments are Qt Test's.
    static int run(QStringList arguments);
};

} // namespace hexapawn::test
