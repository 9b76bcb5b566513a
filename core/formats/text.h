#pragma once

#include "core/base/refusal.h"

#include <QCoreApplication>

namespace hexapawn {

/// Text as people save it.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)

public:
    /// Counted in UTF-8, whatever the file's encoding.
    static constexpr qsizetype maxBytes = qsizetype{16} * 1024 * 1024;

    /// ASCII, which is all that matters in our files, comes out right from any usual encoding.
    /// Throws `Refusal`.
    static QString decode(const QByteArray& bytes);
    static QString tooLarge();
};

} // namespace hexapawn
