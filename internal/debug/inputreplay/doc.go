// Package inputreplay records what a game might do to an effect, and replays it.
//
// A [Recording] holds input events (triggers, a release, parameter values) and a [Route] or path to
// move along. An instance that follows one can seek to any moment of it. A [Game] plays one at a
// steady frame rate instead, as a real game would.
package inputreplay
