#pragma once

#include "ui/look/views/scene_view.h"
#include "ui/look/words/game_words.h"

class QAction;

namespace hexapawn {

/// Says what is happening, to the eye and to a screen reader. With a tail, it is the robot's
/// bubble.
class CaptionCard : public SceneView {
    Q_OBJECT

public:
    CaptionCard(const Playback& playback, QWidget* parent);

    [[nodiscard]] const Caption& caption() const { return m_caption; }
    /// The title and the text.
    [[nodiscard]] QString words() const;

    /// The side on which the speaker is, and how far along that side, from 0 to 1.
    void setTail(std::optional<Qt::Edge> edge, double along = 0.5);
    /// For reading aloud.
    void addButton(QAction* action);

    [[nodiscard]] std::vector<Sketch> sketches() const override;

signals:
    void changed();
    void clicked();
    void said(const QString& words);
    /// More follows under the same title.
    void wentOn(const QString& words);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void follow();
    [[nodiscard]] QRectF body() const;
    [[nodiscard]] double tailLength() const {
        return m_tail ? std::min(1.3 * em(), 0.14 * height()) : 0;
    }
    void paint(QPainter& painter, const Caption& caption, std::optional<Topic> topic) const;
    void paintBubble(QPainter& painter, const Caption& caption) const;
    void paintPicture(QPainter& painter, const QRectF& rect, const Caption& caption) const;
    void paintWords(QPainter& painter, QRectF room, const Caption& caption) const;

    Caption m_caption;
    /// While the guide shows the rules in pictures.
    std::optional<Topic> m_topic;
    const Variant* m_variant = nullptr;
    std::optional<Qt::Edge> m_tail;
    double m_tailAlong = 0.5;
    QWidget* m_button = nullptr;
};

} // namespace hexapawn
