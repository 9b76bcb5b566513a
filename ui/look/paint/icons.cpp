#include "ui/look/paint/icons.h"

#include "ui/look/paint/drawing.h"

#include <QIconEngine>

namespace hexapawn {
namespace {

/// On a grid of 24 by 24.
const char* outlineOf(Icon icon) {
    switch (icon) {
    case Icon::NewGame:
        return "O 12 6.5 3.3 M 8.5 11 L 15.5 11 M 10.3 11 Q 10.3 16 6.5 18.5 L 6.5 20.5 L 17.5 "
               "20.5 "
               "L 17.5 18.5 Q 13.7 16 13.7 11";
    case Icon::Undo:
        return "M 8.5 4.5 L 4 9 L 8.5 13.5 M 4 9 L 14 9 C 21.5 9 21.5 19.5 14 19.5 L 9 19.5";
    case Icon::Redo:
        return "M 15.5 4.5 L 20 9 L 15.5 13.5 M 20 9 L 10 9 C 2.5 9 2.5 19.5 10 19.5 L 15 19.5";
    case Icon::Hint:
        return "M 9 17 C 9 14 5.8 13 5.8 9 C 5.8 1 18.2 1 18.2 9 C 18.2 13 15 14 15 17 Z "
               "M 10 20.7 L 14 20.7";
    case Icon::Train:
        return "M 3.5 6 L 11.5 12 L 3.5 18 Z M 13 6 L 21 12 L 13 18 Z";
    case Icon::Open:
        return "M 3 19 L 3 5 L 9 5 L 11 7.5 L 18.5 7.5 L 18.5 11 M 3 19 L 6.5 11 L 22 11 L 18.5 19 "
               "Z";
    case Icon::Save:
        return "M 4 4 L 16.5 4 L 20 7.5 L 20 20 L 4 20 Z M 8 4 L 8 9 L 14 9 M 8 20 L 8 13.5 "
               "L 16 13.5 L 16 20";
    case Icon::Print:
        return "M 7 8.5 L 7 3.5 L 17 3.5 L 17 8.5 M 7 17 L 3 17 L 3 8.5 L 21 8.5 L 21 17 L 17 17 "
               "M 7 13.5 L 17 13.5 L 17 20.5 L 7 20.5 Z";
    case Icon::Reset:
        return "M 4 4 L 4 9 L 9 9 M 4.4 9 C 8 1 20 3 20 12 C 20 21.5 6.5 23 4.3 14";
    case Icon::Pause:
        return "M 7 5 L 9.5 5 L 9.5 19 L 7 19 Z M 14.5 5 L 17 5 L 17 19 L 14.5 19 Z";
    case Icon::Play:
        return "M 7 4.5 L 19 12 L 7 19.5 Z";
    case Icon::Stop:
        return "M 6 6 L 18 6 L 18 18 L 6 18 Z";
    case Icon::First:
        return "M 6 5 L 6 19 M 18 5 L 11 12 L 18 19";
    case Icon::Previous:
        return "M 15 5 L 8 12 L 15 19";
    case Icon::Next:
        return "M 9 5 L 16 12 L 9 19";
    case Icon::Now:
        return "O 12 12 8.7 M 12 7 L 12 12 L 15.5 14";
    case Icon::Close:
        return "M 6 6 L 18 18 M 18 6 L 6 18";
    case Icon::Hand:
        return "M 8.5 14 L 8.5 4.5 C 8.5 2 12 2 12 4.5 L 12 10 L 17.5 11 Q 19.7 11.5 19.3 14 "
               "L 18 21 L 9.5 21 L 4.5 14.5 Q 5.5 11.5 8.5 14";
    case Icon::Flask:
        return "M 8.5 3.5 L 15.5 3.5 M 10 3.5 L 10 10 L 4.5 19 Q 4 20.5 6 20.5 L 18 20.5 "
               "Q 20 20.5 19.5 19 L 14 10 L 14 3.5 M 7.3 15 L 16.7 15";
    case Icon::Box:
        return "M 3 4 L 21 4 L 21 14.5 L 3 14.5 Z M 7.5 4 L 7.5 14.5 M 6 14.5 L 6 21 L 18 21 L 18 "
               "14.5 O 10 17.8 0.5 O 14 17.8 0.5";
    case Icon::Map:
        return "O 12 4.5 2 O 4 19.5 2 O 12 19.5 2 O 20 19.5 2 M 12 6.5 L 12 17.5 M 4 17.5 C 4 10 "
               "12 13 12 7 M 20 17.5 C 20 10 12 13 12 7";
    case Icon::Link:
        return "M 10.5 7 L 12.5 5 C 17 0.8 23.2 7 19 11.5 L 17 13.5 M 13.5 17 L 11.5 19 C 7 23.2 "
               "0.8 17 5 12.5 L 7 10.5 M 9 15 L 15 9";
    case Icon::People:
        return "O 9 8 3.3 M 2.5 20 C 2.5 12.5 15.5 12.5 15.5 20 M 15.5 4.9 C 19.7 5.5 19.7 10.5 "
               "15.5 11.1 M 18 14.8 Q 21.5 16 21.5 20";
    case Icon::Die:
        return "M 7 3.5 L 17 3.5 Q 20.5 3.5 20.5 7 L 20.5 17 Q 20.5 20.5 17 20.5 L 7 20.5 Q 3.5 "
               "20.5 3.5 17 L 3.5 7 Q 3.5 3.5 7 3.5 O 8 8 0.6 O 12 12 0.6 O 16 16 0.6 O 16 8 0.6 O "
               "8 16 0.6";
    case Icon::Lens:
        return "O 10 10 7 M 15.2 15.2 L 21 21 O 8 9 0.7 O 12 11 0.7";
    case Icon::Globe:
        return "O 12 12 9 M 3 12 L 21 12 M 12 3 C 6.5 7 6.5 17 12 21 C 17.5 17 17.5 7 12 3";
    case Icon::Plus:
        return "M 12 4.5 L 12 19.5 M 4.5 12 L 19.5 12";
    case Icon::Minus:
        return "M 4.5 12 L 19.5 12";
    case Icon::Shelf:
        return "M 4 4 L 10 4 L 10 10 L 4 10 Z M 14 4 L 20 4 L 20 10 L 14 10 Z M 4 14 L 10 14 L 10 "
               "20 L 4 20 Z M 14 14 L 20 14 L 20 20 L 14 20 Z";
    case Icon::Sticks:
        return "O 5.5 5 1.3 M 5.5 7 L 5.5 21 O 12 5 1.3 M 12 7 L 12 21 O 18.5 5 1.3 M 18.5 7 L "
               "18.5 21";
    case Icon::Dial:
        return "O 12 13.5 6.5 M 12 13.5 L 15 9.5 M 12 2 L 12 3.8 M 3.8 5.3 L 5.1 6.6 M 20.2 5.3 L "
               "18.9 6.6 M 1.2 13.5 L 2.4 13.5 M 21.6 13.5 L 22.8 13.5";
    case Icon::Book:
        return "M 12 6.5 Q 8 3.5 2.5 5 L 2.5 18.5 Q 8 17 12 20 Q 16 17 21.5 18.5 L 21.5 5 Q 16 3.5 "
               "12 6.5 L 12 20";
    case Icon::Pencil:
        return "M 4 20 L 5 15 L 16 4 L 20 8 L 9 19 Z M 13.5 6.5 L 17.5 10.5";
    case Icon::Check:
        return "M 4.5 13 L 9.5 18 L 19.5 6.5";
    case Icon::Pool:
        return "M 4 3.5 C 4 11 12 9 12 15 M 20 3.5 C 20 11 12 9 12 15 M 12 3.5 L 12 21 M 8 17 L 12 "
               "21 L 16 17";
    case Icon::Chart:
        return "M 3.5 3.5 L 3.5 20.5 L 21 20.5 M 7 16.5 L 10.5 10 L 14 12.5 L 20 5";
    case Icon::Sound:
        return "M 10 17 L 10 5.5 L 20 3.5 L 20 15 M 10 9.5 L 20 7.5 O 7.2 17.5 2.8 O 17.2 15.5 2.8";
    case Icon::Silence:
        return "M 10 17 L 10 13.5 M 10 5.5 L 20 3.5 L 20 14 O 7.2 17.5 2.8 M 3 3 L 21 21";
    case Icon::Speak:
        return "M 3 9.5 L 7 9.5 L 12 5 L 12 19 L 7 14.5 L 3 14.5 Z M 15.3 9 Q 17.5 12 15.3 15 M "
               "18.3 6 Q 23 12 18.3 18";
    case Icon::NoVoice:
        return "M 3 9.5 L 7 9.5 L 12 5 L 12 19 L 7 14.5 L 3 14.5 Z M 16 9.5 L 21 14.5 M 21 9.5 L "
               "16 14.5";
    case Icon::Shake:
        return "M 3 11 C 3.5 1.5 17 0.5 20.5 8 M 21 3 L 20.7 8.3 L 15.7 7.5 M 21 13 C 20.5 22.5 7 "
               "23.5 3.5 16 M 3 21 L 3.3 15.7 L 8.3 16.5 M 8.7 9.5 L 15.3 9.5 L 15.3 14.5 L 8.7 "
               "14.5 Z";
    case Icon::Flag:
        return "M 1.5 3.5 Q 12 8 22.5 3.5 M 5.5 5 L 12 21 L 18.5 5";
    case Icon::Medal:
        return "O 12 9 6.5 M 9.2 9 L 11.3 11.2 L 15 7 M 8.3 14.5 L 7 22 L 12 19.3 L 17 22 L 15.7 "
               "14.5";
    }
    return "";
}

class OutlineIcon : public QIconEngine {
public:
    explicit OutlineIcon(Icon icon) : m_icon(icon) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const Theme& theme = Theme::current();
        paintIcon(*painter, rect, m_icon,
                  mode == QIcon::Disabled ? faded(theme.text, 0.35) : theme.accent);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }
    [[nodiscard]] QIconEngine* clone() const override { return new OutlineIcon(m_icon); }

private:
    Icon m_icon;
};

} // namespace

QIcon iconOf(Icon icon) {
    return QIcon(new OutlineIcon(icon));
}

void paintIcon(QPainter& painter, const QRectF& rect, Icon icon, const QColor& color) {
    const QRectF square = fitted({1, 1}, rect);
    paintCached(painter, cacheKey("icon", icon, color.rgba()), square, [&](QPainter& canvas) {
        canvas.translate(square.topLeft());
        canvas.scale(square.width() / 24, square.height() / 24);
        canvas.strokePath(pathFrom(outlineOf(icon)), roundPen(color, 1.9));
    });
}

} // namespace hexapawn
