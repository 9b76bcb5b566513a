#include "ui/pages/import/games_editor.h"

#include "ui/look/paint/theme.h"
#include "ui/pages/dialogs/prompts.h"

#include <QKeySequence>
#include <QPainter>
#include <QTextBlock>
#include <QTextCharFormat>
#include <QTextEdit>
#include <QTextFormat>

namespace hexapawn {

namespace {

constexpr QStringView commentMark = u"# ";

/// Takes that many lines off `text`, and gives them with plain line ends.
QString takeLines(QStringView& text, int count = INT_MAX) {
    QString lines;
    const bool endsALine = text.endsWith(u'\n') || text.endsWith(u'\r');
    for (; count > 0 && !text.isEmpty(); --count) {
        lines += takeLine(text);
        lines += !text.isEmpty() || endsALine ? u"\n" : u"";
    }
    return lines;
}

} // namespace

GamesEditor::GamesEditor(const Source& source, QWidget* parent)
    : QPlainTextEdit(parent), name(source.name), m_numbers(new QWidget(this)), m_given(source.text),
      m_rest(m_given) {
    setAccessibleName(tr("Written games"));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setFrameShape(NoFrame);
    m_numbers->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &GamesEditor::placeNumbers);
    connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isReadOnly()) {
            emit edited();
        }
    });
    connect(&m_filling, &QTimer::timeout, this, &GamesEditor::addLines);
    addLines();
}

void GamesEditor::addLines() {
    // All at once, 100,000 lines would hold the window for a third of a second.
    constexpr int linesAtATime = 1000;
    setReadOnly(true);
    setUndoRedoEnabled(false);
    const int position = textCursor().position();
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(takeLines(m_rest, linesAtATime));
    if (textCursor().position() != position) {
        cursor.setPosition(position);
        setTextCursor(cursor);
    }
    document()->setModified(false);
    if (!m_rest.isEmpty()) {
        m_filling.start();
        return;
    }
    m_filling.stop();
    setReadOnly(false);
    setUndoRedoEnabled(true);
    emit filled();
}

void GamesEditor::fillUpTo(int line) {
    while (m_filling.isActive() && blockCount() <= line) {
        addLines();
    }
}

QTextCursor GamesEditor::startOf(int line) const {
    return QTextCursor(document()->findBlockByNumber(line - 1));
}

void GamesEditor::goToLine(int line) {
    fillUpTo(line);
    setTextCursor(startOf(line));
}

void GamesEditor::markMistakes(const std::vector<Entry>& entries) {
    constexpr int mostMarks = 500;
    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat red;
    red.setBackground(faded(Theme::current().bad, 0.16));
    red.setProperty(QTextFormat::FullWidthSelection, true);
    for (const Entry& entry : entries) {
        if (entry.isMistake() && entry.line <= blockCount() && marks.size() < mostMarks) {
            marks.append({startOf(entry.line), red});
        }
    }
    setExtraSelections(marks);
}

void GamesEditor::leaveOut(const std::vector<Entry>& entries) {
    fillUpTo(INT_MAX);
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (const Entry& entry : entries) {
        for (int line = entry.firstLine; line <= entry.lastLine; ++line) {
            startOf(line).insertText(commentMark.toString());
        }
    }
    edit.endEditBlock();
}

bool GamesEditor::isLeftOut(int line) const {
    return document()->findBlockByNumber(line - 1).text().startsWith(commentMark);
}

void GamesEditor::putBack(int line) {
    fillUpTo(INT_MAX);
    QTextCursor mark = startOf(line);
    mark.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                      static_cast<int>(commentMark.size()));
    mark.removeSelectedText();
}

void GamesEditor::takeOut(const Entry& entry) {
    fillUpTo(INT_MAX);
    m_gap = startOf(entry.lastLine);
    m_gap.movePosition(QTextCursor::EndOfBlock);
    m_gap.setPosition(startOf(entry.firstLine).position(), QTextCursor::KeepAnchor);
    m_gap.removeSelectedText();
    setTextCursor(m_gap);
}

void GamesEditor::writeGame(const QString& game) {
    fillUpTo(INT_MAX);
    QTextCursor cursor = std::exchange(m_gap, {});
    if (cursor.isNull()) {
        cursor = QTextCursor(document());
        cursor.movePosition(QTextCursor::End);
    }
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.insertText(cursor.block().text().trimmed().isEmpty() ? game : u'\n' + game);
    setTextCursor(cursor);
}

void GamesEditor::placeNumbers() {
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount())) + "00");
    setViewportMargins(width, 0, 0, 0);
    m_numbers->setGeometry(0, 0, width, height());
}

void GamesEditor::paintNumbers() {
    QPainter painter(m_numbers);
    painter.fillRect(m_numbers->rect(), Theme::current().group);
    painter.setPen(Theme::current().mutedText);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height()) {
            break;
        }
        painter.drawText(QRectF(0, line.top(), m_numbers->width() - 6, line.height()),
                         Qt::AlignRight, QString::number(block.blockNumber() + 1));
    }
}

bool GamesEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint && watched == m_numbers) {
        paintNumbers();
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void GamesEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeNumbers();
}

void GamesEditor::keyPressEvent(QKeyEvent* event) {
    // Qt would break the line without starting a new one.
    if (event->matches(QKeySequence::InsertLineSeparator)) {
        insertPlainText(QStringLiteral("\n"));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void GamesEditor::dropEvent(QDropEvent* event) {
    if (const QStringList paths = Prompts::acceptFiles(*event); !paths.isEmpty()) {
        emit filesDropped(paths);
    } else {
        QPlainTextEdit::dropEvent(event);
    }
}

void GamesEditor::insertFromMimeData(const QMimeData* source) {
    const QString pasted = source->text();
    QStringView rest = pasted;
    insertPlainText(takeLines(rest));
    ensureCursorVisible();
}

} // namespace hexapawn
