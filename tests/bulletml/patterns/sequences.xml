<bulletml>
  <action label="top1">
    <actionRef label="Fan"><param>-7.5</param><param>2.9</param></actionRef>
    <wait>3 + $rand * 5</wait>
    <actionRef label="Fan"><param>$rand * 20</param></actionRef>
    <repeat><times>0</times><action><fireRef label="twice"><param>$rand * 90</param></fireRef></action></repeat>
  </action>
  <action label="top2">
    <repeat><times>3</times><action>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">360 / 7</direction><speed type="sequence">-(0.1 - $rank) / 4</speed><bullet/></fire>
      </action></repeat>
      <wait>$rank * 3 - 1</wait>
    </action></repeat>
  </action>
  <action label="top3">
    <repeat><times>4</times><action>
      <wait>3</wait>
      <fire><direction type="sequence">$rand</direction><speed type="sequence">$rand</speed><bullet/></fire>
    </action></repeat>
  </action>
  <action label="Fan">
    <repeat><times>$2</times><action>
      <fire><direction type="sequence">$1</direction><bullet><direction type="sequence">1</direction></bullet></fire>
      <wait>2</wait>
    </action></repeat>
  </action>
  <fire label="twice">
    <direction type="relative">$1</direction>
    <bullet>
      <action>
        <changeSpeed><speed>0.5</speed><term>0</term></changeSpeed>
        <wait>5</wait>
        <fire><direction type="absolute">-$1</direction><speed type="sequence">0.25</speed><bullet/></fire>
        <actionRef label="Fan"><param>$1</param><param>2</param></actionRef>
        <actionRef label="Fan"><param>2 - -$1</param><param>3</param></actionRef>
        <fire><direction type="sequence">0</direction><bullet/></fire>
      </action>
    </bullet>
  </fire>
</bulletml>
