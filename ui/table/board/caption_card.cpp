#include "ui/table/board/caption_card.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/signs.h"
#include "ui/look/paint/style.h"
#include "ui/look/views/pill_button.h"
#include "ui/look/words/remark_captions.h"
#include "ui/table/board/rule_pictures.h"

#include <QAction>
#include <QPainterPath>

namespace hexapawn {

namespace {

QString asSentence(const QString& title) {
    return title.back().isPunct() ? title : title + u'.';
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
    if (m_caption.title != former.title) {
        emit said(words());
    } else if (m_caption.text != former.text && !m_caption.text.isEmpty()) {
        emit said(m_caption.text);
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

void CaptionCard::resizeEvent(QResizeEvent* /*event*/) {
    if (m_button != nullptr) {
        const int side = std::max(leastTargetWidth, std::min(qRound(2.4 * em()), height() / 3));
        const int margin = std::clamp((height() - side) / 6, 2, qRound(0.5 * em()));
        m_button->setGeometry(width() - side - margin, height() - side - margin, side, side);
    }
}

QRectF CaptionCard::body() const {
    return shrunk(rect(), 1.5)
        .adjusted(m_tail == Qt::LeftEdge ? tailLength() : 0,
                  m_tail == Qt::TopEdge ? tailLength() : 0, 0, 0);
}

void CaptionCard::paintBubble(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const QColor fill = m_caption.celebrates() ? theme.goldCard : theme.card;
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

void CaptionCard::paintPicture(QPainter& painter, const QRectF& rect) const {
    const Theme& theme = Theme::current();
    const double size = rect.width();
    if (const auto* side = std::get_if<Side>(&m_caption.picture)) {
        fillRounded(painter, rect, 0.2 * size, theme.lightSquare);
        artOf({m_variant}).paintPiece(painter, rect, *side, theme);
    } else if (const auto* marker = std::get_if<Marker>(&m_caption.picture)) {
        paintBead(painter, *marker, rect.center(), 0.4 * size);
    } else if (const auto* lost = std::get_if<LostMarker>(&m_caption.picture)) {
        paintJar(painter, fitted({100, 140}, shrunk(rect, -0.12 * size)), theme);
        paintBead(painter, lost->marker, rect.center() + QPointF(0, 0.24 * size), 0.28 * size);
    } else if (std::get<Icon>(m_caption.picture) == Icon::Flag) {
        paintFlag(painter, rect, theme);
    } else {
        paintIcon(painter, rect, std::get<Icon>(m_caption.picture),
                  m_caption.celebrates() ? theme.gold : theme.accent);
    }
}

void CaptionCard::paintWords(QPainter& painter, QRectF room) const {
    constexpr int flags = Qt::AlignTop | Qt::TextWordWrap;
    const QColor ink = Theme::current().text;
    TextStyle title{1.65 * em(), ink, flags, true};
    TextStyle text{1.4 * em(), ink, flags};
    const auto heightOf = [&](const QString& words, const TextStyle& style) {
        return words.isEmpty() ? 0 : textHeight(font(), room.width(), words, style);
    };
    while (heightOf(m_caption.title, title) + heightOf(m_caption.text, text) > room.height() &&
           text.size > 0.5 * em()) {
        title.size *= 0.88;
        text.size *= 0.9;
    }
    const double titleHeight = heightOf(m_caption.title, title);
    room.setTop(room.center().y() - ((titleHeight + heightOf(m_caption.text, text)) / 2));
    paintText(painter, room, m_caption.title, title);
    paintText(painter, room.adjusted(0, titleHeight, 0, 0), m_caption.text, text);
}

void CaptionCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBubble(painter);
    const double margin = std::min(0.7 * em(), 0.07 * height());
    QRectF room = shrunk(body(), margin).adjusted(0.3 * em(), 0, 0, 0);
    if (m_button != nullptr) {
        room.setRight(m_button->x() - (0.2 * em()));
    }
    QRectF words = room;
    QRectF pictures = room;
    if (m_topic && room.height() > 7 * em()) {
        words.setHeight((m_caption.text.isEmpty() ? 0.22 : 0.34) * room.height());
        words.setRight(body().right() - margin);
        pictures.setTop(words.bottom() + (0.2 * em()));
    } else {
        const double wanted =
            m_topic ? 0.55 * room.width()
                    : std::min({3.2 * em(), 0.16 * room.width(), 0.8 * room.height()});
        pictures.setWidth(std::floor(wanted));
        words.setLeft(pictures.right() + (0.6 * em()));
    }
    if (m_topic) {
        paintExamples(painter, pictures, scene().setup(), *m_topic, 0.85 * em());
    } else {
        paintPicture(painter, fitted({1, 1}, pictures));
    }
    paintWords(painter, words);
}

} // namespace hexapawn
