// Package cocos reads the .plist files of cocos2d and Particle Designer, in XML or binary.
package cocos
