#pragma once

#include "ui/look/views/parts_widget.h"
#include "ui/model/play/workshop.h"
#include "ui/model/playback/playback.h"

#include <QVariantAnimation>

namespace hexapawn {

/// What the workshop knows about its game: a heap of its boxes, and whether it is a good game.
class CensusCard : public PartsWidget {
    Q_OBJECT

public:
    /// `own` tells whether things may move.
    CensusCard(const Workshop& workshop, const Playback& own, QWidget* parent);

    /// Such as "24 matchboxes".
    [[nodiscard]] const QString& title() const { return m_title; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Finding {
        QString words;
        bool isGood = false;
    };

    void follow();
    [[nodiscard]] QList<Finding> findingsOf(const Census& census) const;
    void paintFindings(QPainter& painter, const QRectF& room) const;

    const Workshop& m_workshop;
    const Playback& m_own;
    QString m_title;
    QList<Finding> m_findings;
    bool m_fillsARoom = false;
    /// Of the boxes in the heap.
    QVariantAnimation m_growth{this};
};

} // namespace hexapawn
