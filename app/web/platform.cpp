#include "app/web/platform.h"

#include "app/web/script.h"

#include <QPainter>
#include <QWindow>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformbackingstore.h>
#include <qpa/qplatformintegration.h>
#include <qpa/qplatformwindow.h>

#include <bit>
#include <private/qguiapplication_p.h>

namespace hexapawn {
namespace {

/// Qt's own paints in a format that has no quick way to blend, and copies the whole window for each
/// frame. This one paints as a desktop does, and copies only what has changed.
class CanvasStore : public QPlatformBackingStore {
public:
    using QPlatformBackingStore::QPlatformBackingStore;

    QPaintDevice* paintDevice() override { return &m_image; }

    void resize(const QSize& size, const QRegion& /*staticContents*/) override {
        const double scale = window()->handle()->devicePixelRatio();
        m_size = size;
        if (m_image.size() != size * scale) {
            m_image = {}; // First, so that the two never take memory together.
            m_image = QImage(size * scale, QImage::Format_RGB32);
        }
        m_image.setDevicePixelRatio(scale);
    }

    void beginPaint(const QRegion& /*region*/) override { resize(m_size, {}); }

    void flush(QWindow* target, const QRegion& region, const QPoint& /*offset*/) override {
        const double scale = m_image.devicePixelRatio();
        // Each piece costs a call, so a ragged region goes in coarse tiles.
        constexpr int tile = 64;
        QRegion tiles;
        for (const QRect& rect : region) {
            const QRect cells = QTransform::fromScale(scale / tile, scale / tile)
                                    .mapRect(QRectF(rect))
                                    .toAlignedRect();
            tiles += QRect(cells.topLeft() * tile, cells.size() * tile) & m_image.rect();
        }
        constexpr int rowsAtOnce = 256;
        for (const QRect& rect : tiles) {
            for (int top = rect.top(); top <= rect.bottom(); top += rowsAtOnce) {
                put(target->winId(), rect & QRect(0, top, m_image.width(), rowsAtOnce));
            }
        }
    }

private:
    void put(WId canvas, const QRect& rect) {
        m_pixels.resize(
            std::max(m_pixels.size(), static_cast<std::size_t>(rect.width()) * rect.height()));
        auto out = m_pixels.begin();
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            const auto* row = reinterpret_cast<const QRgb*>(m_image.constScanLine(y)) + rect.left();
            out = std::transform(row, row + rect.width(), out, [](QRgb pixel) {
                return std::rotl(pixel & 0x00FF00FFU, 16) | (pixel & 0x0000FF00U) | 0xFF000000U;
            });
        }
        callScript("paint", static_cast<int>(canvas),
                   emscripten::val(emscripten::typed_memory_view(
                       static_cast<std::size_t>(out - m_pixels.begin()), m_pixels.data())),
                   rect.x(), rect.y(), rect.width());
    }

    QSize m_size;
    QImage m_image;
    /// In the canvas's order: red, green, blue, alpha.
    std::vector<std::uint32_t> m_pixels;
};

/// What is not passed on to the plugin is Qt's plain default, which does nothing in the browser:
/// the clipboard, input methods and the bridge to screen readers. The page's script does those.
class Integration : public QPlatformIntegration {
public:
    explicit Integration(QPlatformIntegration& plugin) : m_plugin(plugin) {}

    QPlatformBackingStore* createPlatformBackingStore(QWindow* window) const override {
        return new CanvasStore(window);
    }
    [[nodiscard]] bool hasCapability(Capability capability) const override {
        return m_plugin.hasCapability(capability);
    }
    QPlatformWindow* createPlatformWindow(QWindow* window) const override {
        return m_plugin.createPlatformWindow(window);
    }
    [[nodiscard]] QAbstractEventDispatcher* createEventDispatcher() const override {
        return m_plugin.createEventDispatcher();
    }
    [[nodiscard]] QPlatformFontDatabase* fontDatabase() const override {
        return m_plugin.fontDatabase();
    }
    [[nodiscard]] QVariant styleHint(StyleHint hint) const override {
        return m_plugin.styleHint(hint);
    }
    [[nodiscard]] Qt::WindowState defaultWindowState(Qt::WindowFlags flags) const override {
        return m_plugin.defaultWindowState(flags);
    }
    /// Qt's own dragging needs a nested event loop.
    [[nodiscard]] QPlatformDrag* drag() const override { return nullptr; }

private:
    QPlatformIntegration& m_plugin;
};

} // namespace

void adaptPlatform() {
    QPlatformIntegration*& integration = QGuiApplicationPrivate::platform_integration;
    integration = new Integration(*integration);
    integration->accessibility()->setActive(true);
}

} // namespace hexapawn
