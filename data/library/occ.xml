<library version="1" title="OCC's emotions" reserves_names="false">
  <!-- The 22 emotions and what each is about follow Ortony, Clore and Collins. The amounts and the
       decay rates are Temper's own. A goal's desirability is its importance. -->
  <kind name="occ_agent" speed="1 + 0.5 * joy - 0.4 * distress">
    <notes>Has the 22 emotions of OCC, likes and dislikes, and a mood. It has no goals.</notes>
    <senses sight="8" hearing="8"/>
    <mood/>
    <posture cower="fear" bristle="max(anger, hate, reproach)" perk="max(joy, pride, happy_for)"
             droop="max(distress, shame, pity, remorse)"/>

    <emotion name="joy" threshold="0.2" decay="0.04" story="{self} feels joy." story_end=""/>
    <emotion name="distress" threshold="0.2" decay="0.04" story="{self} is distressed." story_end=""/>
    <emotion name="hope" threshold="0.2" decay="0" story="{self} has hope." story_end=""/>
    <emotion name="fear" threshold="0.2" decay="0.01" story="{self} fears the worst." story_end=""/>
    <emotion name="satisfaction" threshold="0.2" decay="0.04" story="{self} is satisfied." story_end=""/>
    <emotion name="fears_confirmed" threshold="0.2" decay="0.04" story="{self}’s fears are confirmed." story_end=""/>
    <emotion name="relief" threshold="0.2" decay="0.04" story="{self} is relieved." story_end=""/>
    <emotion name="disappointment" threshold="0.2" decay="0.04" story="{self} is disappointed." story_end=""/>
    <emotion name="happy_for" threshold="0.2" decay="0.04" story="{self} is happy for {target}." story_end=""/>
    <emotion name="pity" threshold="0.2" decay="0.04" story="{self} pities {target}." story_end=""/>
    <emotion name="resentment" threshold="0.2" decay="0.04" story="{self} resents {target}’s luck." story_end=""/>
    <emotion name="gloating" threshold="0.2" decay="0.04" story="{self} gloats over {target}." story_end=""/>
    <emotion name="pride" threshold="0.2" decay="0.04" story="{self} is proud." story_end=""/>
    <emotion name="shame" threshold="0.2" decay="0.04" story="{self} is ashamed." story_end=""/>
    <emotion name="admiration" threshold="0.2" decay="0.04" story="{self} admires {target}." story_end=""/>
    <emotion name="reproach" threshold="0.2" decay="0.04" story="{self} reproaches {target}." story_end=""/>
    <emotion name="gratification" threshold="0.2" decay="0.04" story="{self} is gratified." story_end=""/>
    <emotion name="remorse" threshold="0.2" decay="0.04" story="{self} feels remorse." story_end=""/>
    <emotion name="gratitude" threshold="0.2" decay="0.04" story="{self} is grateful to {target}." story_end=""/>
    <emotion name="anger" threshold="0.2" decay="0.04" story="{self} is angry with {target}." story_end=""/>
    <emotion name="love" threshold="0.2" decay="0.04" story="{self} feels love for {target}." story_end=""/>
    <emotion name="hate" threshold="0.2" decay="0.04" story="{self} feels hate for {target}." story_end=""/>

    <!-- Attitudes: a level for each other one, which its deeds change and time hardly does. -->
    <emotion name="liking" per="occ_agent" threshold="0.3" decay="0.1/h" story="{self} likes {target}." story_end=""/>
    <emotion name="disliking" per="occ_agent" threshold="0.3" decay="0.1/h" story="{self} dislikes {target}." story_end=""/>

    <!-- What happens to one's own goals -->
    <appraisal name="joy" on="achieved" emotion="joy"/>
    <appraisal name="distress" on="failed" emotion="distress"/>
    <appraisal name="hope" on="pending" follows="true" emotion="hope" amount="importance * likelihood"/>
    <appraisal name="fear" on="pending" follows="true" emotion="fear" amount="importance * (1 - likelihood)"/>
    <appraisal name="satisfaction" on="achieved" when="likelihood above 0.5" emotion="satisfaction" amount="importance * likelihood"/>
    <appraisal name="relief" on="achieved" when="likelihood below 0.5" emotion="relief" amount="importance * (1 - likelihood)"/>
    <appraisal name="disappointment" on="failed" when="likelihood above 0.5" emotion="disappointment" amount="importance * likelihood"/>
    <appraisal name="fears_confirmed" on="failed" when="likelihood below 0.5" emotion="fears_confirmed" amount="importance * (1 - likelihood)"/>

    <!-- The fortunes of others -->
    <appraisal name="happy_for" on="achieved" whose="seen" emotion="happy_for"
               amount="importance * max(0, liking(owner) - disliking(owner))"/>
    <appraisal name="pity" on="failed" whose="seen" emotion="pity"
               amount="importance * max(0, liking(owner) - disliking(owner))"/>
    <appraisal name="resentment" on="achieved" whose="seen" emotion="resentment"
               amount="importance * max(0, disliking(owner) - liking(owner))"/>
    <appraisal name="gloating" on="failed" whose="seen" emotion="gloating"
               amount="importance * max(0, disliking(owner) - liking(owner))"/>

    <!-- Deeds. To pursue a goal is as praiseworthy as the goal says; to help is, and to thwart is not,
         unless the goal itself is shameful. The first two replace PAC's rules of their names. -->
    <appraisal name="pride" on="achieved" whose="other" when="praiseworthiness at_least 0" emotion="pride"/>
    <appraisal name="anger" on="failed" when="actor and actor is not self" emotion="anger"/>
    <appraisal name="gratitude" on="achieved" when="actor and actor is not self" emotion="gratitude"/>
    <appraisal name="proud_of_deed" on="achieved" when="actor is self" emotion="pride" amount="max(0, praiseworthiness)"/>
    <appraisal name="ashamed_of_deed" on="achieved" when="actor is self" emotion="shame" amount="max(0, -praiseworthiness)"/>
    <appraisal name="ashamed_of_trying" on="failed" emotion="shame" amount="max(0, -praiseworthiness)"/>
    <appraisal name="ashamed_of_thwarting" on="failed" whose="other" when="praiseworthiness at_least 0" emotion="shame"/>
    <appraisal name="admires_deed" on="achieved" whose="seen" when="actor is owner" emotion="admiration"
               amount="max(0, praiseworthiness)"/>
    <appraisal name="reproaches_deed" on="achieved" whose="seen" when="actor is owner" emotion="reproach"
               amount="max(0, -praiseworthiness)"/>
    <appraisal name="admires_help" on="achieved" whose="seen" target="actor" emotion="admiration"
               when="actor and actor is not owner and actor is not self and praiseworthiness at_least 0"/>
    <appraisal name="reproaches_thwarting" on="failed" whose="seen" target="actor" emotion="reproach"
               when="actor and actor is not owner and actor is not self and praiseworthiness at_least 0"/>
    <appraisal name="admires_helper" on="achieved" when="actor and actor is not self" emotion="admiration"/>
    <appraisal name="reproaches_thwarter" on="failed" when="actor and actor is not self" emotion="reproach"/>

    <!-- A deed of one's own together with its consequence -->
    <appraisal name="gratification" on="achieved" when="actor is self" emotion="gratification"
               amount="min(importance, max(0, praiseworthiness))"/>
    <appraisal name="remorse" on="failed" emotion="remorse" amount="min(importance, max(0, -praiseworthiness))"/>
    <appraisal name="remorse_for_a_friend" on="failed" whose="other" emotion="remorse"
               amount="importance * max(0, liking(owner) - disliking(owner))"/>

    <!-- History changes attitudes -->
    <appraisal name="likes_helper" on="achieved" when="actor and actor is not self" emotion="liking" amount="0.6 * importance"/>
    <appraisal name="dislikes_thwarter" on="failed" when="actor and actor is not self" emotion="disliking" amount="0.6 * importance"/>
    <appraisal name="likes_the_worthy" on="achieved" whose="seen" when="actor is owner" emotion="liking"
               amount="0.4 * max(0, praiseworthiness)"/>
    <appraisal name="dislikes_the_shameful" on="achieved" whose="seen" when="actor is owner" emotion="disliking"
               amount="0.4 * max(0, -praiseworthiness)"/>

    <concern name="attraction">
      <opportunity name="meets_a_friend" each="occ_agent" when="liking(target) - disliking(target) at_least 0.3"
                   emotion="love" amount="liking(target) - disliking(target)"/>
      <threat name="meets_a_foe" each="occ_agent" when="disliking(target) - liking(target) at_least 0.3"
              emotion="hate" amount="disliking(target) - liking(target)"/>
    </concern>
  </kind>
</library>
