// Package designer is Particle Designer's model of an emitter, which cocos2d and Starling both
// play. Their readers gather [Settings], and [Convert] makes the effect.
package designer
