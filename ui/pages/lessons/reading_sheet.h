#pragma once

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace hexapawn {

/// A column of text and cards that scrolls, with letters that follow its font.
class ReadingSheet : public QScrollArea {
    Q_OBJECT

public:
    explicit ReadingSheet(QWidget* parent, double zoom = 1);

protected:
    enum class Voice : std::uint8_t { Title, Heading, Strong, Body, Quiet };

    /// Plain text that wraps.
    static QLabel* label(const QString& text, Voice voice, QWidget* parent);
    /// A rounded ground for a layout. It is golden while it has the property `marked`.
    static QWidget* card(QWidget* parent);
    [[nodiscard]] QVBoxLayout& column() const;
    /// Whether parts must stand one below another.
    [[nodiscard]] bool isNarrow() const;
    /// After the size or the font has changed.
    virtual void fit() {}

    bool event(QEvent* event) override;

private:
    void followFont();

    double m_zoom;
};

} // namespace hexapawn
