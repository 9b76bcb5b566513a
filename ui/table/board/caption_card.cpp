#include "ui/table/board/caption_card.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/bunting_painter.h"
#include "ui/look/paint/dial_painter.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/signs.h"
#include "ui/look/views/pill_button.h"
#include "ui/look/words/remark_captions.h"
#include "ui/table/board/rule_pictures.h"

#include <QAction>
#include <QPainterPath>
#include <QRegularExpression>
#include <QShowEvent>

namespace hexapawn {

namespace {

QString asSentence(const QString& title) {
    return title.back().isPunct() ? title : title + u'.';
}

/// The wanted bead with its flag, above a row of those that came out. Without the row, a second
/// miss would look as if nothing had happened.
void paintMiss(QPainter& painter, const QRectF& rect, const MissedMarker& missed,
               const Theme& theme) {
    const double size = rect.width();
    const auto at = [&](double x, double y) { return rect.topLeft() + (QPointF(x, y) * size); };
    paintBead(painter, missed.wanted, at(0.19, 0.3), 0.18 * size);
    paintChevron(painter, at(0.46, 0.3), 0.08 * size, theme);
    paintOneFlag(painter, squareAround(at(0.78, 0.3), 0.22 * size), true, theme);

    constexpr int mostShown = 10;
    const int shown = std::min(mostShown, static_cast<int>(missed.drawn.size()));
    const double pitch = std::min(0.2, 0.7 / std::max(1, shown));
    paintIcon(painter, squareAround(at(0.13, 0.8), 0.13 * size), Icon::Shake, theme.mutedText);
    const PainterScope scope(painter);
    painter.setOpacity(0.6);
    for (int index = 0; index < shown; ++index) {
        paintBead(painter, *(missed.drawn.end() - shown + index), at(0.38 + (index * pitch), 0.8),
                  0.08 * size);
    }
}

std::optional<Topic> topicIn(const Playback& playback) {
    const Scene& scene = playback.scene();
    if (!scene.guide || playback.remark() != nullptr ||
        scene.guide->progress() > GuideStep::HowToWin) {
        return std::nullopt;
    }
    return scene.guideStep() == GuideStep::HowToWin ? Topic::Winning : Topic::Moving;
}

} // namespace

CaptionCard::CaptionCard(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::Notification, parent) {
    connect(&playback, &Playback::changed, this, &CaptionCard::follow);
    follow();
}

QString CaptionCard::words() const {
    return sentences({asSentence(m_caption.title), m_caption.text});
}

void CaptionCard::follow() {
    const Caption former =
        std::exchange(m_caption, RemarkCaptions::captionOf(playback(), wordsOf({scene().variant})));
    const auto formerPictures = std::pair(m_topic, m_variant);
    m_topic = topicIn(playback());
    m_variant = scene().variant;
    speak(sentences({words(), m_caption.spoken}));
    if (m_caption != former || formerPictures != std::pair(m_topic, m_variant)) {
        update();
    }
    emit changed();
    if (scene().mode == Mode::Training && playback().tempo() > Speed::Normal) {
        return; // No voice could keep up.
    }
    if (m_caption.title != former.title) {
        emit said(words());
    } else if (m_caption.text != former.text && !m_caption.text.isEmpty()) {
        emit wentOn(m_caption.text);
    }
}

void CaptionCard::setTail(std::optional<Qt::Edge> edge, double along) {
    m_tail = edge;
    m_tailAlong = along;
    update();
}

void CaptionCard::addButton(QAction* action) {
    m_button = new PillButton(action, this);
    m_button->show();
    resizeEvent(nullptr);
}

void CaptionCard::mousePressEvent(QMouseEvent* /*event*/) {
    emit clicked();
}

void CaptionCard::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        emit said(words());
    }
}

void CaptionCard::resizeEvent(QResizeEvent* /*event*/) {
    if (m_button != nullptr) {
        constexpr int leastSide = 48; // As the exhibit needs.
        const int side = std::max(leastSide, std::min(qRound(2.4 * em()), height() / 3));
        const int margin = std::clamp((height() - side) / 6, 2, qRound(0.5 * em()));
        m_button->setGeometry(width() - side - margin, height() - side - margin, side, side);
    }
}

QRectF CaptionCard::body() const {
    return shrunk(rect(), 1.5)
        .adjusted(m_tail == Qt::LeftEdge ? tailLength() : 0,
                  m_tail == Qt::TopEdge ? tailLength() : 0, 0, 0);
}

void CaptionCard::paintBubble(QPainter& painter, const Caption& caption) const {
    const Theme& theme = Theme::current();
    const QColor fill = caption.celebrates() ? theme.goldCard : theme.card;
    const QString key =
        cacheKey("bubble", fill.rgb(), m_tail ? *m_tail : 0, qRound(100 * m_tailAlong));
    paintCached(painter, key, rect(), [&](QPainter& canvas) {
        const double radius = std::min(1.2 * em(), body().height() / 4);
        QPainterPath outline;
        outline.addRoundedRect(body(), radius, radius);
        if (m_tail) {
            const bool isLeft = m_tail == Qt::LeftEdge;
            const QPointF tip =
                isLeft ? QPointF(1.5, m_tailAlong * height()) : QPointF(m_tailAlong * width(), 1.5);
            const QPointF inwards = (isLeft ? QPointF(1, 0) : QPointF(0, 1)) * (tailLength() + 1);
            QPainterPath tail;
            tail.addPolygon({{tip, tip + inwards + (0.7 * inwards.transposed()),
                              tip + inwards - (0.7 * inwards.transposed())}});
            outline |= tail;
        }
        canvas.setPen(roundPen(m_tail ? theme.ghost : theme.line, m_tail ? 2 : 1));
        canvas.setBrush(fill);
        canvas.drawPath(outline);
    });
}

void CaptionCard::paintPicture(QPainter& painter, const QRectF& rect,
                               const Caption& caption) const {
    const Theme& theme = Theme::current();
    const double size = rect.width();
    if (const auto* side = std::get_if<Side>(&caption.picture)) {
        fillRounded(painter, rect, 0.2 * size, theme.lightSquare);
        artOf({m_variant}).paintPiece(painter, rect, *side, theme);
    } else if (const auto* marker = std::get_if<Marker>(&caption.picture)) {
        paintBead(painter, *marker, rect.center(), 0.4 * size);
    } else if (const auto* clue = std::get_if<Clue>(&caption.picture)) {
        paintClueSign(painter, rect, artOf({m_variant}), *clue, theme);
    } else if (const auto* lost = std::get_if<LostMarker>(&caption.picture);
               lost != nullptr && !lost->hasJustGone) {
        paintGhostBead(painter, lost->marker, rect.center(), 0.4 * size, theme);
        paintCross(painter, rect.center(), 0.2 * size, Theme::light().mutedText);
    } else if (lost != nullptr) {
        paintJar(painter, fitted({100, 140}, shrunk(rect, -0.12 * size)), theme);
        paintBead(painter, lost->marker, rect.center() + QPointF(0, 0.24 * size), 0.28 * size);
    } else if (const auto* missed = std::get_if<MissedMarker>(&caption.picture)) {
        paintMiss(painter, rect, *missed, theme);
    } else if (std::get<Icon>(caption.picture) == Icon::Flag) {
        paintOneFlag(painter, rect, scene().hunt.has_value() && scene().takesMoves(), theme);
    } else {
        paintIcon(painter, rect, std::get<Icon>(caption.picture),
                  caption.celebrates() ? theme.gold : theme.accent);
    }
}

void CaptionCard::paintWords(QPainter& painter, QRectF room, const Caption& caption) const {
    constexpr int flags = Qt::AlignTop | Qt::TextWordWrap;
    const QColor ink = Theme::current().text;
    std::array blocks{std::pair(caption.title, TextStyle{1.8 * em(), ink, flags, true}),
                      std::pair(caption.text, TextStyle{1.55 * em(), ink, flags})};
    std::array<double, 2> heights{};
    const auto measure = [&](int index) {
        auto& [words, style] = blocks.at(index);
        const auto heightOf = [&](const QString& text) {
            return textHeight(font(), room.width(), text, style);
        };
        // A beginning reader likes a sentence to a line, where that takes no more lines.
        static const QRegularExpression gap(QStringLiteral("(?<=[.!?]) "));
        words.replace(u'\n', u' ');
        heights.at(index) = words.isEmpty() ? 0 : heightOf(words);
        if (const QString broken = QString(words).replace(gap, QStringLiteral("\n"));
            broken != words && heightOf(broken) <= heights.at(index)) {
            words = broken;
        }
        return heights.at(index);
    };
    while (measure(0) + measure(1) > room.height() && blocks[1].second.size > 0.5 * em()) {
        blocks[0].second.size *= 0.87;
        blocks[1].second.size *= 0.89;
    }
    room.setTop(room.center().y() - ((heights[0] + heights[1]) / 2));
    paintText(painter, room, blocks[0].first, blocks[0].second);
    paintText(painter, room.adjusted(0, heights[0], 0, 0), blocks[1].first, blocks[1].second);
}

void CaptionCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter, m_caption, m_topic);
}

void CaptionCard::paint(QPainter& painter, const Caption& caption,
                        std::optional<Topic> topic) const {
    paintBubble(painter, caption);
    const double margin = std::min(0.7 * em(), 0.07 * height());
    QRectF room = shrunk(body(), margin).adjusted(0.3 * em(), 0, 0, 0);
    if (m_button != nullptr) {
        room.setRight(m_button->x() - (0.2 * em()));
    }
    if (topic && room.width() < 12 * em() && room.height() <= 7 * em()) {
        paintWords(painter, room, caption); // Beside the examples, nobody could read them.
        return;
    }
    QRectF words = room;
    QRectF pictures = room;
    if (topic && room.height() > 7 * em()) {
        words.setHeight(0.36 * room.height());
        words.setRight(body().right() - margin);
        pictures.setTop(words.bottom() + (0.2 * em()));
    } else {
        const auto examples =
            static_cast<double>(topic ? wordsOf({m_variant}).examples(*topic).size() : 0);
        double wanted = std::min({3.2 * em(), 0.16 * room.width(), 0.8 * room.height()});
        if (topic) {
            wanted = std::min(0.55 * room.width(), examples * room.height());
        } else if (std::holds_alternative<MissedMarker>(caption.picture)) {
            wanted = std::min(0.34 * room.width(), 0.9 * room.height());
        }
        pictures.setWidth(std::floor(wanted));
        words.setLeft(pictures.right() + (0.8 * em()));
    }
    if (topic) {
        paintExamples(painter, pictures, scene().setup(), *topic);
    } else {
        paintPicture(painter, fitted({1, 1}, pictures), caption);
    }
    paintWords(painter, words, caption);
}

std::vector<SceneView::Sketch> CaptionCard::sketches() const {
    std::vector<Sketch> all;
    const auto add = [&](const Caption& caption, std::optional<Topic> topic) {
        all.emplace_back([=, this](QPainter& painter) { paint(painter, caption, topic); });
    };
    const GameWords& words = wordsOf({m_variant});
    if (scene().guide) {
        add({words.phrase(Phrase::TryAnotherOpening), words.phrase(Phrase::WaysToWin)},
            Topic::Winning);
    }
    // Longer words get smaller letters.
    const QString gone = words.phrase(Phrase::OneBeadIsGone);
    add({words.phrase(Phrase::HowToMove), {}, Icon::Medal}, std::nullopt);
    add({words.phrase(Phrase::TryAnotherOpening), gone, LostMarker()}, std::nullopt);
    add({gone, words.phrase(Phrase::BeadChooses), Marker::RedSquare}, std::nullopt);
    return all;
}

} // namespace hexapawn
