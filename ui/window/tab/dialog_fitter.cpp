#include "ui/window/tab/dialog_fitter.h"

#include "ui/look/views/narrowing.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace hexapawn {
namespace {

class DialogSheet : public QScrollArea {
public:
    /// Takes over the dialog's layout.
    explicit DialogSheet(QDialog& dialog) : QScrollArea(&dialog) {
        QWidget* focused = dialog.focusWidget();
        auto* content = new QWidget(this);
        content->setLayout(dialog.layout());
        content->layout()->setSizeConstraint(QLayout::SetDefaultConstraint);
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        auto* whole = new QVBoxLayout(&dialog);
        whole->setContentsMargins({});
        whole->addWidget(this);
        dialog.setMinimumSize(1, 1);
        dialog.setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
        show();
        if (focused != nullptr) {
            focused->setFocus();
        }
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        if (std::exchange(m_width, width()) < width()) {
            widen(*widget()->layout());
        }
        narrow();
        QScrollArea::resizeEvent(event);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        // Another choice may have brought wider fields.
        if (watched == widget() && event->type() == QEvent::Resize &&
            widget()->width() > viewport()->width()) {
            QMetaObject::invokeMethod(this, [this] { narrow(); }, Qt::QueuedConnection);
        }
        return QScrollArea::eventFilter(watched, event);
    }

private:
    void narrow() {
        narrowTo(*widget()->layout(), width() - verticalScrollBar()->sizeHint().width());
    }

    int m_width = 0;
};

QRect roomForDialogs() {
    return QGuiApplication::primaryScreen()->availableGeometry();
}

} // namespace

DialogFitter::DialogFitter() {
    qApp->installEventFilter(this);
    connect(
        QGuiApplication::primaryScreen(), &QScreen::availableGeometryChanged, this,
        [] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                if (auto* dialog = qobject_cast<QDialog*>(window);
                    dialog != nullptr && dialog->isVisible()) {
                    fit(*dialog, roomForDialogs());
                }
            }
        },
        Qt::QueuedConnection);
}

void DialogFitter::fit(QDialog& dialog, const QRect& room) {
    if (dialog.isMaximized()) {
        return;
    }
    QRect frame = dialog.frameGeometry();
    // A message box wraps its own text, and needs its own layout.
    if ((frame.width() > room.width() || frame.height() > room.height()) &&
        dialog.layout() != nullptr && qobject_cast<QMessageBox*>(&dialog) == nullptr) {
        new DialogSheet(dialog);
        dialog.showMaximized();
    } else if (!room.contains(frame)) {
        frame.moveCenter(room.center());
        dialog.move(std::max(frame.left(), room.left()), std::max(frame.top(), room.top()));
    }
}

bool DialogFitter::eventFilter(QObject* watched, QEvent* event) {
    if (auto* box = qobject_cast<QMessageBox*>(watched);
        box != nullptr && event->type() == QEvent::Polish) {
        // It would wrap its text to half the screen.
        constexpr int besideTheText = 120;
        for (QLabel* label : box->findChildren<QLabel*>()) {
            if (!label->text().isEmpty()) {
                label->setMinimumWidth(std::min(400, roomForDialogs().width() - besideTheText));
            }
        }
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize) {
        if (auto* dialog = qobject_cast<QDialog*>(watched)) {
            // Later, when it has its frame.
            QMetaObject::invokeMethod(
                dialog,
                [dialog] {
                    if (dialog->isVisible()) {
                        fit(*dialog, roomForDialogs());
                    }
                },
                Qt::QueuedConnection);
        }
    }
    return QObject::eventFilter(watched, event);
}

} // namespace hexapawn
