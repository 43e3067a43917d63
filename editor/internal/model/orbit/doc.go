// Package orbit is the geometry of looking at an effect. A [View] circles a
// target; it can be turned, panned, zoomed and fitted round a [Box], and gives
// the render.Camera that results.
package orbit
