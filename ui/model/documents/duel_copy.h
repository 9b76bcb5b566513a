#pragma once

#include "ui/model/documents/auto_save.h"
#include "ui/model/documents/recovery_store.h"
#include "ui/model/play/duel_model.h"

namespace hexapawn {

/// Keeps the machines of a duel among the brains that can be recovered. While the same two play,
/// each copy takes the place of the one before it.
class DuelCopy : public AutoSave {
    Q_OBJECT

public:
    DuelCopy(const DuelModel& model, RecoveryStore recovery);

private:
    void schedule(const Duel& duel);

    RecoveryStore m_recovery;
    /// By side: the last copy of the machine that is seated. Only the writes touch it.
    std::shared_ptr<std::array<QString, 2>> m_paths;
};

} // namespace hexapawn
