#include "ui/model/documents/duel_copy.h"

#include "core/base/refusal.h"

#include <utility>

namespace hexapawn {

DuelCopy::DuelCopy(const DuelModel& model, RecoveryStore recovery)
    : m_recovery(std::move(recovery)), m_paths(std::make_shared<std::array<QString, 2>>()) {
    connect(&model, &DuelModel::gamesChanged, this, [this, &model] {
        if (model.score().games() > 0) {
            schedule(model.duel());
        }
    });
    connect(&model, &DuelModel::aboutToReplace, this, [this] {
        flush();
        *m_paths = {};
    });
}

void DuelCopy::schedule(const Duel& duel) {
    writeSoon([duel, recovery = m_recovery, paths = m_paths]() -> Failure {
        try {
            for (const Side side : bothSides) {
                const QString path =
                    recovery.keep(duel.brain(side), duel.generator(), RecoveryStore::Origin::Duel);
                if (const QString earlier = std::exchange((*paths)[indexOf(side)], path);
                    !earlier.isEmpty() && earlier != path) {
                    QFile::remove(earlier);
                }
            }
            return {};
        } catch (const Refusal& refusal) {
            return tr("The machines of the duel are not being kept in %1, because %2. Save them to "
                      "keep them elsewhere.")
                .arg(QDir::toNativeSeparators(recovery.folder()), refusal.message());
        }
    });
}

} // namespace hexapawn
