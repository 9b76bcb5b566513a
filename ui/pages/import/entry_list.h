#pragma once

#include "core/written/sheet.h"

#include <QListView>
#include <QModelIndex>
#include <QWidget>

namespace hexapawn {

/// What became of each line of a text: its verdict, its result or cause, and its moves as boards.
class EntryList : public QListView {
    Q_OBJECT

public:
    explicit EntryList(QWidget* parent);

    /// The entries must last until the next call.
    void display(const Setup& setup, std::span<const Entry> entries);
    /// Null if there is none.
    [[nodiscard]] const Entry* current() const;
    void selectLine(int line);

signals:
    void chosen(int line);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;
    class Painter;

    Model* m_model;
};

} // namespace hexapawn
