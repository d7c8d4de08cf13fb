<library version="1" title="PAC's emotions">
  <!-- A rule that stands outside any kind applies to every agent that declares its emotion.
       The first five follow the PAC paper's text. Its table is lost, so the rest are Temper's. -->
  <appraisal name="glad" on="achieved" emotion="glad"/>
  <appraisal name="unhappy" on="failed" emotion="unhappy"/>
  <appraisal name="hopeful" on="pending" when="likelihood above 0.5" emotion="hopeful"/>
  <appraisal name="apprehensive" on="pending" when="likelihood below 0.5" emotion="apprehensive"/>
  <appraisal name="grateful" on="achieved" when="actor and actor is not self" emotion="grateful"/>

  <appraisal name="anger" on="failed" when="actor and actor is not self" emotion="anger"/>
  <appraisal name="relieved" on="achieved" when="likelihood below 0.5" emotion="relieved"/>
  <appraisal name="disappointed" on="failed" when="likelihood above 0.5" emotion="disappointed"/>
  <appraisal name="pride" on="achieved" whose="other" emotion="pride"/>
  <appraisal name="guilty" on="failed" whose="other" emotion="guilty"/>

  <!-- Fear and the ten emotions above, shown in the way it moves and stands. It has no goals. -->
  <kind name="pac_agent" speed="1 + 0.5 * glad - 0.4 * unhappy" jump="0.3 + 0.4 * glad - 0.2 * unhappy">
    <posture cower="fear" bristle="anger" perk="max(glad, pride)"
             droop="max(unhappy, disappointed, guilty)"/>
    <emotion name="fear" story="{self} is afraid of {target}." story_end="{self} is no longer afraid."/>
    <emotion name="anger" story="{self} is angry with {target}." story_end="{self} calms down."/>
    <emotion name="glad" story="{self} is glad." story_end=""/>
    <emotion name="unhappy" story="{self} is unhappy." story_end=""/>
    <emotion name="hopeful" story="{self} is hopeful." story_end=""/>
    <emotion name="apprehensive" story="{self} is apprehensive." story_end=""/>
    <emotion name="relieved" story="{self} is relieved." story_end=""/>
    <emotion name="disappointed" story="{self} is disappointed." story_end=""/>
    <emotion name="grateful" story="{self} is grateful to {target}." story_end=""/>
    <emotion name="pride" story="{self} is proud of helping {target}." story_end=""/>
    <emotion name="guilty" story="{self} feels guilty about {target}." story_end=""/>
  </kind>
</library>
