// Loads every module that declares a lasting stored value, so that a backup can validate and merge it
// on any page. A test fails if one is missing here.

import "../chain/choices.js";
import "../chain/daily.js";
import "../chain/ladder.js";
import "../daily/challenges.js";
import "../friends/voice.js";
import "../own/saved.js";
import "../puzzle/saved.js";
import { savedSeats } from "../rooms/saved.js";
import "../shared/profile.js";
import "../shared/record.js";

for (const game of ["hunt", "friends", "classroom"]) savedSeats(game);
