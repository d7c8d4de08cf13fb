<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/temper">
    <file>chart-view.ui</file>
    <file>design-view.ui</file>
    <file>experiments-page.ui</file>
    <file>probe-row.ui</file>
    <file>results-view.ui</file>
    <file>run-bar.ui</file>
    <file>tuning-view.ui</file>
    <file>work-bar.ui</file>
    <file>inspector.ui</file>
    <file>palette.ui</file>
    <file>setting-row.ui</file>
    <file>start-page.ui</file>
    <file>plan-view.ui</file>
    <file>style.css</file>
    <file>high-contrast.css</file>
    <file>transport.ui</file>
    <file>why-view.ui</file>
    <file>window.ui</file>
    <file>world-view.ui</file>
    <file alias="icons/scalable/actions/temper-place-symbolic.svg">place-symbolic.svg</file>
    <file alias="icons/scalable/actions/temper-scent-symbolic.svg">scent-symbolic.svg</file>
    <file alias="icons/scalable/actions/temper-table-symbolic.svg">table-symbolic.svg</file>
    <file alias="icons/scalable/actions/temper-wall-symbolic.svg">wall-symbolic.svg</file>
    <file alias="syntax/temper-scenario.lang">scenario.lang</file>
    <file>shortcuts.ui</file>
    <file>examples/cat-and-mouse.xml</file>
    <file>examples/day-in-the-life.xml</file>
    <file>examples/dd-at-home.xml</file>
    <file>examples/dog-world.xml</file>
    <file>examples/favours.xml</file>
    <file>examples/guard.xml</file>
    <file>examples/hostage.xml</file>
    <file>examples/lamps.xml</file>
    <file>examples/sheep.xml</file>
    <file>examples/two-theories.xml</file>
    <file alias="examples/lesson-1-gauges.xml">lessons/1-gauges.xml</file>
    <file alias="examples/lesson-2-temperament.xml">lessons/2-temperament.xml</file>
    <file alias="examples/lesson-3-plans.xml">lessons/3-plans.xml</file>
    <file alias="examples/lesson-4-bodily-needs.xml">lessons/4-bodily-needs.xml</file>
    <file alias="examples/lesson-5-motives.xml">lessons/5-motives.xml</file>
    <file alias="examples/lesson-6-contagion.xml">lessons/6-contagion.xml</file>
    <file alias="examples/lesson-7-composite-behaviour.xml">lessons/7-composite-behaviour.xml</file>
    <file alias="icons/scalable/apps/app.temper.Temper.svg">app.temper.Temper.svg</file>
  </gresource>
</gresources>
