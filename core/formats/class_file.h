#pragma once

#include "core/base/steps.h"
#include "core/play/classroom.h"

#include <QJsonObject>

namespace hexapawn {

/// The `.hexaclass` format, in the manner of `BrainFile`.
class ClassFile {
    Q_DECLARE_TR_FUNCTIONS(ClassFile)

public:
    static constexpr const char* format = "hexapawn-class";
    /// The newest, which only an invented game or dials need.
    static constexpr int version = 2;

    static Steps<Classroom> read(QJsonObject root);
    static Steps<QByteArray> write(Classroom classroom, QByteArray bookmark);

private:
    static QString readName(const QJsonValue& value);
    static QDate readDate(const QJsonValue& value);
    static QString readId(const QJsonValue& value);
};

} // namespace hexapawn
