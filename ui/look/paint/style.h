#pragma once

#include <QProxyStyle>

namespace hexapawn {

/// What a finger needs, in points.
inline constexpr int leastTargetWidth = 44;

/// Fusion with flat, rounded buttons and a focus ring that cannot be missed.
class Style : public QProxyStyle {
public:
    enum class Pointer : std::uint8_t { Mouse, Finger };

    explicit Style(Pointer pointer);

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;

private:
    bool m_isForFingers;
};

} // namespace hexapawn
