// Package checkpoint keeps saved states at regular steps within a memory budget, so that going back
// in time costs only a few steps. Its [Store] serves both seeking and the simulated game.
package checkpoint
