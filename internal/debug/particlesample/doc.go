// Package particlesample reads the particles of a playing effect as they are drawn, each as a
// [Sample], so that the editor can pick one and show its values.
package particlesample
