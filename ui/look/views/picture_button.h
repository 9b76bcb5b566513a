#pragma once

#include <QAbstractButton>

namespace hexapawn {

/// A card to press, with a picture above its words or, if it is flat, beside them. Its accessible
/// description stands under the words.
class PictureButton : public QAbstractButton {
    Q_OBJECT

public:
    using Picture = std::function<void(QPainter&, const QRectF&)>;

    PictureButton(const QString& words, Picture picture, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Picture m_picture;
};

} // namespace hexapawn
