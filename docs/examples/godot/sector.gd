# Shows a sector's stars in front of its brightest star's sky, with a ship from there.
extends Node2D

signal built

const Worldseed = preload("res://worldseed.gd")
const SECTOR_LY = 32
const PX_PER_LY = 18

export var galaxy = "42"
export var at = Vector2(350, -290)

var stars = []


func _ready():
	var client = Worldseed.new()
	if OS.has_environment("WORLDSEED_URL"):
		client.server = OS.get_environment("WORLDSEED_URL")
	add_child(client)
	yield(_build(client), "completed")
	emit_signal("built")


func _build(client):
	var path = "/galaxy/%s/sector/%d/%d" % [galaxy.percent_encode(), at.x, at.y]
	var sector = yield(client.fetch(path), "completed")
	if sector == null:
		return
	stars = sector.stars
	for star in stars:
		var label = Label.new()
		label.text = star.name
		label.rect_position = _place(star) + Vector2(8, -7)
		add_child(label)
	update()

	var system = yield(client.fetch(sector.links.brightest), "completed")
	if system == null:
		return
	var sky = system.links.sky.replace("?", ".png?width=1024&height=600&")
	_add_sprite("Sky", yield(client.fetch(sky), "completed"), -1)
	var ship = system.links.ship.replace("?", ".png?view=top&pixels=96&")
	_add_sprite("Ship", yield(client.fetch(ship), "completed"), 1)


func _add_sprite(title, texture, depth):
	var sprite = Sprite.new()
	sprite.name = title
	sprite.texture = texture
	sprite.position = get_viewport_rect().size / 2
	sprite.z_index = depth
	add_child(sprite)


# Subtract before making a Vector2, whose floats are too coarse for places in a galaxy.
func _place(star):
	var from_middle = Vector2(star.x - (at.x + 0.5) * SECTOR_LY, star.y - (at.y + 0.5) * SECTOR_LY)
	return get_viewport_rect().size / 2 + from_middle * PX_PER_LY


func _draw():
	for star in stars:
		draw_circle(_place(star), 4 + log(star.luminosity_solar) / 3, Color(star.colour))
