#include "ui/look/views/picture_button.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"

#include <QKeyEvent>
#include <QStyleOption>

namespace hexapawn {

PictureButton::PictureButton(const QString& words, Picture picture, QWidget* parent)
    : QAbstractButton(parent), m_picture(std::move(picture)) {
    setText(QString(words).replace(u'&', "&&"));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void PictureButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

void PictureButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QStyleOption option;
    option.initFrom(this);
    const Theme& theme = Theme::current();
    const double em = emOf(font());
    const bool isLit = isChecked() || isDown() || option.state.testFlag(QStyle::State_MouseOver);
    const QRectF card = shrunk(rect(), 1.5);
    fillRounded(painter, card, 12, isLit ? theme.goldCard : theme.card,
                isChecked() ? QPen(theme.accent, 3) : QPen(theme.ghost, 1.2));

    const QRectF room = shrunk(card, 0.07 * std::min(width(), height()));
    QRectF picture = room;
    QRectF words = room;
    if (room.width() > 2.6 * room.height()) {
        picture.setWidth(0.36 * room.width());
        words.setLeft(picture.right() + (0.5 * em));
    } else {
        picture.setHeight(0.62 * room.height());
        words.setTop(picture.bottom() + (0.03 * room.height()));
    }
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    m_picture(painter, picture);
    TextStyle style{std::min(2 * em, 0.16 * room.width()), theme.text,
                    Qt::AlignCenter | Qt::TextWordWrap, true};
    if (!accessibleDescription().isEmpty()) {
        style = {1.2 * em, theme.text, Qt::AlignVCenter | Qt::TextWordWrap, true};
        const QRectF note = words.adjusted(0, 0.38 * words.height(), 0, 0);
        paintText(painter, note, accessibleDescription(),
                  {em, theme.text, Qt::AlignTop | Qt::TextWordWrap});
        words.setBottom(note.top());
    }
    paintText(painter, words, text().replace("&&", "&"), style);
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        paintFocusRing(painter, shrunk(card, 1), 12, theme);
    }
}

} // namespace hexapawn
