#include "ui/pages/links/link_box.h"

#include "ui/look/views/fields.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace hexapawn {

LinkBox::LinkBox(QWidget* parent)
    : QWidget(parent), m_text(new QPlainTextEdit(this)), m_note(explanation(this)),
      m_copy(new QPushButton(parent)) {
    m_text->setAccessibleName(tr("Link or code"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setTabChangesFocus(true);
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_text->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_note->setTextFormat(Qt::PlainText);
    m_copy->setDefault(true);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(text());
        m_copy->setText(tr("&Copied ✓"));
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_text);
    column->addWidget(m_note);
}

void LinkBox::display(const QString& text, const QString& note) {
    m_text->setPlainText(text);
    m_text->setVisible(!text.isEmpty());
    m_note->setText(note);
    m_copy->setText(tr("&Copy"));
    m_copy->setEnabled(!text.isEmpty());
}

QString LinkBox::text() const {
    return m_text->toPlainText();
}

} // namespace hexapawn
