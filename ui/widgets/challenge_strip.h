#pragma once

#include "ui/widgets/strip_card.h"

namespace hexapawn {

enum class Challenge : std::uint8_t { Faster, OtherSide, LargerBoard, RealBoxes };

/// The machine that a challenge is about, for someone who has just taught `taught`.
Setup setupFor(Challenge challenge, const Setup& taught);

/// What it took to make the machine unbeatable, and what could come next.
/// Its parts are the challenges.
class ChallengeStrip : public StripCard {
    Q_OBJECT

public:
    ChallengeStrip(const Playback& playback, QWidget* parent);

    void setBestRun(std::optional<int> games);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

signals:
    void chosen(hexapawn::Challenge challenge);

protected:
    void activate(PartId id) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QStringList facts() const;
    [[nodiscard]] double factsWidth() const { return 0.19 * room().width(); }
    void paintPicture(QPainter& painter, const QRectF& rect, Challenge challenge) const;

    std::optional<int> m_bestRun;
};

} // namespace hexapawn
