#pragma once

#include "paint/figures/figure.h"
#include "paint/figures/puppet.h"

/* Each fills an empty puppet with one shape, posed. The figure's numbers are already in range. */

void temper_creature_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_dog_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_cat_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_mouse_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_lamp_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_person_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_human_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_dd_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_sheep_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_toucan_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_spider_build (TemperPuppet *puppet, const TemperFigure *figure);

void temper_bowl_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_cheese_build (TemperPuppet *puppet, const TemperFigure *figure);

void temper_box_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_ball_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_tree_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_grass_build (TemperPuppet *puppet, const TemperFigure *figure);

/* Each of these knows several shapes. */
void temper_dish_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_drink_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_furniture_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_belonging_build (TemperPuppet *puppet, const TemperFigure *figure);
void temper_ruin_build (TemperPuppet *puppet, const TemperFigure *figure);
