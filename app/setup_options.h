#pragma once

#include "app/arguments.h"

namespace hexapawn {

/// `--game`, and every game's own.
QList<QCommandLineOption> gameOptions();
/// The options that describe a new machine.
QList<QCommandLineOption> setupOptions();
/// `--side` is not offered, but known, so that its refusal can say why.
QList<QCommandLineOption> setupOptionsForBothSides();

/// What the options leave open is as in `usual`, or else as usual for the game.
const Variant* readVariant(const Arguments& arguments, const Variant* usual = nullptr);
/// All that fit the options, and those that differ least from the usual one first.
std::vector<const Variant*> readVariants(const Arguments& arguments);
Setup readSetup(const Arguments& arguments);
/// For one of two machines: `--boxes classic` then holds only for the side that has them.
Setup readSetupFor(const Arguments& arguments, const Variant* variant, Side side);
/// For a command that was given a brain, which has its own set-up.
void refuseSetupOptions(const Arguments& arguments);

} // namespace hexapawn
