#include "ui/table/strips/score_card.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/words/names.h"

namespace hexapawn {

ScoreCard::ScoreCard(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::StaticText, parent) {
    const auto follow = [this] {
        const QStringList lines = linesFor(scene());
        if (const QString words = lines.isEmpty() ? tr("No score yet") : lines.join(u'\n');
            words != accessibleName()) {
            setAccessibleName(words);
            update();
        }
    };
    connect(&playback, &Playback::sceneChanged, this, follow);
    follow();
}

QStringList ScoreCard::linesFor(const Scene& scene) {
    // Beside a duel's own score, one against people would mislead.
    const Score shown = scene.isDuel() ? Score() : scene.scoreAgainstPeople();
    QStringList lines;
    if (shown.games() > 0) {
        lines << tr("You %1 : %2 Machine")
                     .arg(Names::number(shown.losses), Names::number(shown.wins));
    }
    if (shown.draws > 0) {
        lines << tr("%Ln drawn", nullptr, shown.draws);
    }
    if (const int helped = scene.brain->helpedGames(); helped > 0 && !scene.isDuel()) {
        lines << tr("%Ln helped", nullptr, helped);
    }
    return lines;
}

void ScoreCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.card);
    const QStringList lines = accessibleName().split(u'\n');
    QRectF line = shrunk(rect(), 0.4 * em());
    line.setHeight(line.height() / static_cast<double>(lines.size()));
    for (int index = 0; index < lines.size(); ++index, line.translate(0, line.height())) {
        paintText(painter, line, lines[index],
                  {(index == 0 ? 1.2 : 1) * em(), index == 0 ? theme.text : theme.mutedText,
                   Qt::AlignCenter | Qt::TextWordWrap, index == 0});
    }
}

} // namespace hexapawn
