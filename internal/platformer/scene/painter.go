package scene

import (
	"image"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// A painter paints frames of one level for one screen. It keeps its pictures
// and buffers, so an ordinary frame allocates nothing.
type painter struct {
	*wardrobe
	stage *stage
	view  viewport
	frame *pixel.Image

	inSight [layerCount][]sighting
	solid   mask
}

// A sighting is an object on or near the screen.
type sighting struct {
	role
	object *world.Object
	box    world.Box
}

// The layers, from back to front. The player is in front of them all.
const (
	platformLayer = iota
	terrainLayer
	doorLayer
	pickUpLayer
	enemyLayer
	layerCount
)

func layerOf(kind world.Kind) int {
	switch kind {
	case world.Platform:
		return platformLayer
	case world.Terrain:
		return terrainLayer
	case world.Door:
		return doorLayer
	case world.Enemy:
		return enemyLayer
	default:
		return pickUpLayer
	}
}

func newPainter(stage *stage, view viewport, images game.Images) *painter {
	p := &painter{stage: stage, view: view, frame: pixel.New(view.size)}
	p.wardrobe = newWardrobe(stage, view, art.Gather(stage.looks(), images, view.style.Depth))
	p.solid = newMask(p.frame.Bounds().Inset(-view.margin()))
	return p
}

// suits reports whether the painter's pictures are still the right ones.
func (p *painter) suits(stage *stage, view viewport) bool {
	view.left, view.bottom = p.view.left, p.view.bottom
	return stage == p.stage && view == p.view && !p.originals.AreStale()
}

func (p *painter) paint(view viewport, state *world.State, m *motion, ghost *scene) {
	p.view = view
	for layer := range p.inSight {
		p.inSight[layer] = p.inSight[layer][:0]
	}
	for object, box := range state.Objects(view.area()) {
		layer := layerOf(object.Subtype.Kind)
		p.inSight[layer] = append(p.inSight[layer], sighting{p.stage.roleOf(object), object, box})
	}

	p.backdrop.Draw(p.frame, view.left, view.across.of(p.stage.Width))
	p.paintPlatforms(p.inSight[platformLayer])
	p.paintTerrain(p.inSight[terrainLayer])
	player := state.Body().Box
	for _, layer := range p.inSight[doorLayer:enemyLayer] {
		for _, s := range layer {
			p.paintThing(s, m.actor.beat())
		}
	}
	for _, s := range p.inSight[enemyLayer] {
		p.paintEnemy(s, player, m)
	}
	for foe := range state.Bosses(view.area()) {
		p.paintHealthBar(foe)
	}
	p.paintBullets(state, m.gunshots)
	p.paintGhost(ghost)
	p.paintPlayer(state, m)
}

func (p *painter) paintPlayer(state *world.State, m *motion) {
	pose, box := m.actor.pose(state, p.stage), state.Body().Box
	p.paintFigure(pose, box)
	if p.stage.player.Weapon != nil && state.Status() == world.Playing {
		p.paintGun(pose, box, pose.mirrored)
		p.paintFlash(sighting{role: pose.role, box: box}, m.gunshots)
	}
}

// paintThing paints a door, a coin or a button.
func (p *painter) paintThing(s sighting, beat int) {
	pose := pose{role: s.role, frame: beat}
	top := p.paintFigure(pose, s.box)
	if s.figure == art.Goal && p.hasPicture(s.role) {
		pose.figure = art.Crown
		crown := p.picture(pose)
		p.frame.Draw(crown, image.Pt(p.view.stand(s.box, crown.Size()).X, top-crown.Size().Y))
	}
}

// At its true size the picture of a coin or button would be a dot.
const smallestFigure = 60 * world.Unit

// paintFigure returns the row of the figure's top.
func (p *painter) paintFigure(pose pose, box world.Box) int {
	pose.size = p.view.sizeOf(world.Box{W: max(box.W, smallestFigure), H: max(box.H, smallestFigure)})
	picture := p.picture(pose)
	at := p.view.stand(box, picture.Size())
	p.frame.Draw(picture, at)
	return at.Y
}
