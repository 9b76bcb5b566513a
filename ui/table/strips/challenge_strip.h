#pragma once

#include "ui/table/strips/challenge.h"
#include "ui/table/strips/strip_card.h"

namespace hexapawn {

/// What it took to make the machine unbeatable, and what could come next.
/// Its parts are the challenges.
class ChallengeStrip : public StripCard {
    Q_OBJECT

public:
    ChallengeStrip(const Playback& playback, bool isForTheOwner, QWidget* parent);

    void setBestRun(std::optional<int> games);
    void offerOnly(const Families& games) { m_games = games; }

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

signals:
    void chosen(const hexapawn::Challenge& challenge);

protected:
    void activate(PartId id) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::vector<Challenge> challenges() const;
    [[nodiscard]] QStringList facts() const;
    [[nodiscard]] double factsWidth() const { return std::max(0.15 * room().width(), 4.5 * em()); }
    void paintPicture(QPainter& painter, const QRectF& rect, const Challenge& challenge) const;

    bool m_isForTheOwner;
    Families m_games = catalog::families();
    std::optional<int> m_bestRun;
};

} // namespace hexapawn
