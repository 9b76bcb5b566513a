#pragma once

#include "core/machine/learning_rule.h"

#include <QCoreApplication>

namespace hexapawn {

/// How a learning rule is spoken of, in the user's language.
class RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)

public:
    static constexpr std::array all{Rule::KeepLast, Rule::Resign, Rule::Reward};

    static QString name(Rule rule);
    static QString explain(Rule rule);
    /// How a machine with dials plays, and how it learns.
    static QStringList explainDials();
    /// For someone who does the learning by hand, with the kit's counters.
    static QString instructions(const LearningRule& rule, bool hasDraws);
    /// The same for flat cards, under a rule that blames one bead.
    static QString instructionsForAPencil(const LearningRule& rule);
};

} // namespace hexapawn
