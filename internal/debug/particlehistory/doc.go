// Package particlehistory replays an effect to find the [History] of one particle: what spawned it,
// where it went and how it died.
package particlehistory
