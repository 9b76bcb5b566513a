#pragma once

#include "core/base/refusal.h"
#include "core/base/steps.h"
#include "core/play/classroom.h"

#include <QCoreApplication>

#include <optional>
#include <variant>
#include <vector>

namespace hexapawn {

/// A machine, its games and its group's name as one word that survives a chat; see docs/links.md.
class MachineCode {
    Q_DECLARE_TR_FUNCTIONS(MachineCode)

public:
    static constexpr int version = 1;
    /// In characters.
    static constexpr int longest = 8000;

    /// A code in some text: its machine, or why it gives none.
    struct Found {
        int line = 0;
        std::variant<Group, Refusal> machine;

        /// Throws the refusal.
        [[nodiscard]] const Group& group() const;
    };

    /// Nothing if it would be too long.
    static std::optional<QString> write(const Group& group);
    /// In their order, whatever lies between them. Throws a `Refusal` for too much text, or too
    /// many codes.
    static Steps<std::vector<Found>> findAll(QString text);
    static bool occursIn(const QString& text);

private:
    /// `text` begins after the code's name, and ends before the next code.
    static QByteArray digitsAt(QStringView text);
    static Steps<Group> read(QString text);
};

} // namespace hexapawn
