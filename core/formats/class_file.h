#pragma once

#include "core/play/classroom.h"

#include <QJsonObject>

namespace hexapawn {

/// The `.hexaclass` format; see docs/files.md. Reading throws `Refusal`.
class ClassFile {
    Q_DECLARE_TR_FUNCTIONS(ClassFile)

public:
    static constexpr int version = 1;

    static Classroom read(const QString& text);
    static QByteArray write(const Classroom& classroom);

    /// What a file of any kind holds for a class: a brain's machine under `name`, a class's groups,
    /// or nothing if it is no JSON and so may hold written games.
    static std::optional<std::vector<Group>> groupsIn(const QString& name, const QString& text);

private:
    static Classroom read(const QJsonObject& root);
};

} // namespace hexapawn
