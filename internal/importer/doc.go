// Package importer converts other tools' particle effects: cocos2d and Particle Designer .plist,
// Starling .pex, libGDX .p, PixiJS emitter JSON and Godot .tscn.
//
// The format is told from the content, and a [Result] names every setting that did not carry over.
package importer
